import { readFileSync } from 'node:fs';

const BROWSER_CHECK = readFileSync('src/builder/exports/browser-check.js', 'utf8');

/** Inside a script element, HTML reads these as markup. JavaScript reads `\x3C` as `<`. */
const MARKUP = /<(?=\/script|!--)/gi;

const page = (title, code) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<script>${BROWSER_CHECK}</script>
</head>
<body>
<noscript>This page needs JavaScript. <span lang="pt">Esta página precisa de JavaScript.</span> <span lang="es">Esta página necesita JavaScript.</span></noscript>
<p id="cannot-start" hidden>This browser is too old for this page. Update it, or use another. <span lang="pt">Este navegador é antigo demais para esta página. Atualize-o ou use outro.</span> <span lang="es">Este navegador es demasiado antiguo para esta página. Actualízalo o usa otro.</span></p>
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
