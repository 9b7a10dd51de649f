/** Inside a script element, HTML reads these as markup. JavaScript reads `\x3C` as `<`. */
const MARKUP = /<(?=\/script|!--)/gi;

const page = (title, code) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
</head>
<body>
<noscript>This page needs JavaScript. <span lang="pt">Esta página precisa de JavaScript.</span> <span lang="es">Esta página necesita JavaScript.</span></noscript>
<script>${code.replace(MARKUP, '\\x3C')}</script>
</body>
</html>
`;

/** Wraps the built script in a page, so that one file holds everything. */
export function htmlPage(title) {
  return {
    name: 'html-page',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) chunk.code = page(title, chunk.code);
    },
  };
}
