const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Styles a shadow root in the way that a strict Content Security Policy allows. A constructed sheet
 * belongs to one document, so an element that moves to another calls this again.
 */
export function adoptStyles(root: ShadowRoot, css: string) {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  if (!root.adoptedStyleSheets) {
    // Safari before 16.4.
    if (!root.querySelector('style'))
      root.appendChild(ownerDocument.createElement('style')).append(css);
    return;
  }
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, known);
  if (!known.has(css)) known.set(css, new view.CSSStyleSheet()).get(css)!.replaceSync(css);
  root.adoptedStyleSheets = [known.get(css)!];
}
