import { phrase } from '../../core/phrase.js';

export const openedActivity = phrase({
  en: '“{title}” is open for editing.',
  pt: '“{title}” está aberto para edição.',
  es: '«{title}» está abierto para editarlo.',
});
export const openedWithoutContent = phrase({
  en: 'The settings of “{title}” are open, but its content is in {file}. Open that file too.',
  pt: 'As configurações de “{title}” foram abertas, mas o conteúdo está em {file}. Abra também esse arquivo.',
  es: 'Se abrieron los ajustes de «{title}», pero su contenido está en {file}. Abre también ese archivo.',
});
export const openedContent = phrase({
  en: '{name} was read.',
  pt: 'O arquivo {name} foi lido.',
  es: 'Se leyó el archivo {name}.',
});
export const cleared = phrase({
  en: 'This game’s content and settings were cleared.',
  pt: 'O conteúdo e as configurações deste jogo foram apagados.',
  es: 'Se borraron el contenido y los ajustes de este juego.',
});
export const undo = phrase({ en: 'Undo', pt: 'Desfazer', es: 'Deshacer' });
export const notOpened = phrase({
  en: '{name} couldn’t be opened, so nothing was changed. {cause}',
  pt: 'Não foi possível abrir {name}, e nada foi alterado. {cause}',
  es: 'No se pudo abrir {name}, así que no se cambió nada. {cause}',
});
export const notAnExport = phrase({
  en: 'It holds no game made with this builder.',
  pt: 'Ele não contém um jogo feito neste criador.',
  es: 'No contiene ningún juego hecho con este creador.',
});
export const newerExport = phrase({
  en: 'This game was made with a newer builder. Open it there.',
  pt: 'Este jogo foi feito em uma versão mais nova do criador. Abra-o nela.',
  es: 'Este juego se hizo con una versión más reciente del creador. Ábrelo con ella.',
});
export const tooLarge = phrase({
  en: 'It is too large to be a list or a saved game.',
  pt: 'Ele é grande demais para ser uma lista ou um jogo salvo.',
  es: 'Es demasiado grande para ser una lista o un juego guardado.',
});
export const unreadable = phrase({
  en: 'The browser couldn’t read it. If it is a folder, choose a file inside it.',
  pt: 'O navegador não conseguiu lê-lo. Se for uma pasta, escolha um arquivo dentro dela.',
  es: 'El navegador no pudo leerlo. Si es una carpeta, elige un archivo de su interior.',
});
