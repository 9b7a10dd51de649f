import { phrase } from '../../core/phrase.js';

export const heading = phrase({
  en: 'Put it in your course',
  pt: 'Leve para o seu curso',
  es: 'Llévalo a tu curso',
});
export const notReady = phrase({
  en: 'Not ready yet. {cause}',
  pt: 'Ainda não está pronto. {cause}',
  es: 'Aún no está listo. {cause}',
});
export const fixField = phrase({
  en: 'Check the setting “{label}”.',
  pt: 'Confira a configuração “{label}”.',
  es: 'Revisa el ajuste «{label}».',
});
export const download = phrase({
  en: 'Download {file}',
  pt: 'Baixar {file}',
  es: 'Descargar {file}',
});
export const downloadZip = phrase({
  en: 'Download the SCORM zip',
  pt: 'Baixar o zip SCORM',
  es: 'Descargar el zip SCORM',
});
export const downloadPage = phrase({
  en: 'Download the HTML file',
  pt: 'Baixar o arquivo HTML',
  es: 'Descargar el archivo HTML',
});
export const downloaded = phrase({
  en: 'Look for {file} in your downloads.',
  pt: 'Procure {file} nos seus downloads.',
  es: 'Busca {file} en tus descargas.',
});
export const scriptAddress = phrase({
  en: 'Address of tree-games.js',
  pt: 'Endereço de tree-games.js',
  es: 'Dirección de tree-games.js',
});
export const playAddress = phrase({
  en: 'Address of play.html',
  pt: 'Endereço de play.html',
  es: 'Dirección de play.html',
});
export const addressHelp = phrase({
  en: 'Left empty, the code works only in a page in the same folder as the file.',
  pt: 'Se ficar vazio, o código só funciona em uma página na mesma pasta do arquivo.',
  es: 'Si lo dejas vacío, el código solo funciona en una página de la misma carpeta que el archivo.',
});
export const badAddress = phrase({
  en: 'Paste the address of the uploaded file. It starts with https://',
  pt: 'Cole o endereço do arquivo enviado. Ele começa com https://',
  es: 'Pega la dirección del archivo subido. Empieza por https://',
});
export const code = {
  label: phrase({ en: 'Code to paste', pt: 'Código para colar', es: 'Código para pegar' }),
  copy: phrase({ en: 'Copy the code', pt: 'Copiar o código', es: 'Copiar el código' }),
};
export const link = {
  label: phrase({ en: 'Link to share', pt: 'Link para compartilhar', es: 'Enlace para compartir' }),
  copy: phrase({ en: 'Copy the link', pt: 'Copiar o link', es: 'Copiar el enlace' }),
};
export const cutShort = phrase({
  en: 'Only its start is shown. The button copies all of it.',
  pt: 'Só o começo aparece aqui. O botão copia tudo.',
  es: 'Solo se muestra el principio. El botón lo copia todo.',
});
export const copied = phrase({ en: 'Copied.', pt: 'Copiado.', es: 'Copiado.' });
export const copyYourself = phrase({
  en: 'It is selected: copy it with Ctrl+C or ⌘C.',
  pt: 'O texto está selecionado: copie com Ctrl+C ou ⌘C.',
  es: 'El texto está seleccionado: cópialo con Ctrl+C o ⌘C.',
});
export const fallback = phrase({
  en: 'This game needs JavaScript. If it doesn’t appear, open this page in a web browser or tell your teacher.',
  pt: 'Este jogo precisa de JavaScript. Se ele não aparecer, abra esta página em um navegador ou avise seu professor.',
  es: 'Este juego necesita JavaScript. Si no aparece, abre esta página en un navegador o avisa a tu docente.',
});
