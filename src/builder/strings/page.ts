import { phrase } from '../../core/phrase.js';

export const title = phrase({
  en: 'Game builder',
  pt: 'Criador de jogos',
  es: 'Creador de juegos',
});
export const lead = phrase({
  en: 'Make a game for your course in a minute. Nothing you type leaves this computer.',
  pt: 'Crie um jogo para o seu curso em um minuto. Nada do que você digita sai deste computador.',
  es: 'Crea un juego para tu curso en un minuto. Nada de lo que escribas sale de este equipo.',
});
export const pageLanguage = phrase({
  en: 'Language of this page',
  pt: 'Idioma desta página',
  es: 'Idioma de esta página',
});
export const openSaved = phrase({
  en: 'Edit a saved game',
  pt: 'Editar um jogo salvo',
  es: 'Editar un juego guardado',
});
export const startOver = phrase({ en: 'Start over', pt: 'Recomeçar', es: 'Empezar de nuevo' });
export const chooseGame = phrase({
  en: 'Choose a game',
  pt: 'Escolha um jogo',
  es: 'Elige un juego',
});
export const optional = phrase({ en: 'optional', pt: 'opcional', es: 'opcional' });
export const chooseFile = phrase({
  en: 'Open a file…',
  pt: 'Abrir um arquivo…',
  es: 'Abrir un archivo…',
});
export const useExample = phrase({
  en: 'Try an example',
  pt: 'Usar um exemplo',
  es: 'Probar un ejemplo',
});
export const orDrop = phrase({
  en: 'or drop one on this page',
  pt: 'ou solte-o nesta página',
  es: 'o suéltalo en esta página',
});
export const dropHere = phrase({
  en: 'Drop the file to open it',
  pt: 'Solte o arquivo para abri-lo',
  es: 'Suelta el archivo para abrirlo',
});
export const understood = phrase({
  en: 'What was understood',
  pt: 'O que foi entendido',
  es: 'Lo que se entendió',
});
export const firstShown = phrase({
  en: 'The first {count} are shown.',
  pt: 'A lista mostra os {count} primeiros itens.',
  es: 'Se muestran los primeros {count} elementos.',
});
export const tooLongToEdit = phrase({
  en: 'This is too long to edit here, but all of it goes into the game. To change it, edit the file and open it again.',
  pt: 'O conteúdo é longo demais para editar aqui, mas vai inteiro para o jogo. Para alterá-lo, edite o arquivo e abra-o de novo.',
  es: 'El contenido es demasiado largo para editarlo aquí, pero entra completo en el juego. Para cambiarlo, edita el archivo y ábrelo de nuevo.',
});
export const setUp = phrase({ en: 'Set it up', pt: 'Ajuste o jogo', es: 'Configura el juego' });
export const moreSettings = phrase({
  en: 'More settings',
  pt: 'Mais configurações',
  es: 'Más ajustes',
});
export const useInstead = phrase({
  en: 'Use {expected}.',
  pt: 'Use {expected}.',
  es: 'Usa {expected}.',
});
export const fillIn = phrase({
  en: 'Fill this in.',
  pt: 'Preencha este campo.',
  es: 'Completa este campo.',
});
export const preview = phrase({ en: 'Preview', pt: 'Prévia', es: 'Vista previa' });
export const previewHelp = phrase({
  en: 'Play it as your students will.',
  pt: 'Jogue como seus alunos vão jogar.',
  es: 'Juega como lo harán tus estudiantes.',
});
export const previewWaits = phrase({
  en: 'The game will appear here once this is sorted out:',
  pt: 'O jogo vai aparecer aqui assim que isto for resolvido:',
  es: 'El juego aparecerá aquí en cuanto se resuelva esto:',
});
export const notKept = phrase({
  en: 'This browser can’t keep your work, so download the game before you close or reload the page.',
  pt: 'Este navegador não consegue guardar seu trabalho. Baixe o jogo antes de fechar ou recarregar a página.',
  es: 'Este navegador no puede guardar tu trabajo. Descarga el juego antes de cerrar o recargar la página.',
});
