import { phrase } from '../phrase.js';

export const tooLarge = phrase({
  en: 'This is over 8 MB. Use a smaller file.',
  pt: 'O conteúdo passa de 8 MB. Use um arquivo menor.',
  es: 'El contenido supera los 8 MB. Usa un archivo más pequeño.',
});
export const webPage = phrase({
  en: 'This is a web page, most likely a login page. Use a public link to the file itself, or paste its text.',
  pt: 'Isto é uma página da web, provavelmente de login. Use um link público para o próprio arquivo ou cole o texto.',
  es: 'Esto es una página web, probablemente de inicio de sesión. Usa un enlace público al propio archivo o pega el texto.',
});
export const officeDocument = phrase({
  en: 'This is an office document or PDF. Save it as plain text (.txt) or CSV, or paste its text.',
  pt: 'Isto é um documento do Office ou PDF. Salve como texto simples (.txt) ou CSV, ou cole o texto.',
  es: 'Esto es un documento de Office o PDF. Guárdalo como texto simple (.txt) o CSV, o pega el texto.',
});
export const notText = phrase({
  en: 'This isn’t text. Save it as plain text (.txt) or CSV, in UTF-8.',
  pt: 'Isto não é texto. Salve como texto simples (.txt) ou CSV, em UTF-8.',
  es: 'Esto no es texto. Guárdalo como texto simple (.txt) o CSV, en UTF-8.',
});
