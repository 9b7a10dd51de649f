/**
 * Styles a shadow root in the way that a strict Content Security Policy allows. A constructed sheet
 * belongs to one document, so an element that moves to another loses it, and calls this again.
 */
export function adoptStyles(root: ShadowRoot, css: string) {
  const view = root.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets?.length || root.querySelector('style')) return;
  if (root.adoptedStyleSheets) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  } else {
    // Safari before 16.4.
    root.appendChild(document.createElement('style')).append(css);
  }
}
