import type { BuilderCatalogue } from '../../registry.js';

export const page: BuilderCatalogue['page'] = {
  title: 'Creador de juegos',
  lead: 'Crea un juego para tu curso en un minuto. Nada de lo que escribas sale de este equipo.',
  pageLanguage: 'Idioma de esta página',
  openSaved: 'Editar un juego guardado',
  startOver: 'Empezar de nuevo',
  chooseGame: 'Elige un juego',
  optional: 'opcional',
  chooseFile: 'Abrir un archivo…',
  useExample: 'Probar un ejemplo',
  orDrop: 'o suéltalo en esta página',
  dropHere: 'Suelta el archivo para abrirlo',
  setUp: 'Configura el juego',
  moreSettings: 'Más ajustes',
  useInstead: 'Usa {expected}.',
  fillIn: 'Completa este campo.',
  preview: 'Vista previa',
  previewHelp: 'Juega como lo harán tus estudiantes.',
  previewWaits: 'El juego aparecerá aquí en cuanto se resuelva esto:',
  notKept:
    'Este navegador no puede guardar tu trabajo. Descarga el juego antes de cerrar o recargar la página.',
  openedActivity: '«{title}» está abierto para editarlo.',
  openedWithoutContent:
    'Se abrieron los ajustes de «{title}», pero su contenido está en {file}. Abre también ese archivo.',
  openedContent: 'Se leyó el archivo {name}.',
  cleared: 'Se borraron el contenido y los ajustes de este juego.',
  undo: 'Deshacer',
  notOpened: 'No se pudo abrir {name}, así que no se cambió nada. {cause}',
  notAnExport: 'No contiene ningún juego hecho con este creador.',
  newerExport: 'Este juego se hizo con una versión más reciente del creador. Ábrelo con ella.',
  tooLarge: 'Es demasiado grande para ser una lista o un juego guardado.',
  unreadable: 'El navegador no pudo leerlo. Si es una carpeta, elige un archivo de su interior.',
  spreadsheetTooLarge:
    'La hoja de cálculo es demasiado grande. Copia las celdas que necesitas en una nueva.',
  brokenSpreadsheet:
    'La hoja de cálculo está dañada. Ábrela en su programa y guárdala de nuevo como .xlsx.',
  emptyFile: 'Está vacío.',
  pasteBack:
    'Para cambiar un juego que ya hiciste, abre su archivo o pega su código o su enlace en esta página.',
  fromOtherTab: 'Esta página muestra ahora el trabajo más reciente, de otra pestaña.',
  bringBack: 'Recuperar trabajo anterior',
  broughtBack: 'Tu trabajo anterior está de vuelta.',
  otherGame: '{name} parece ser del otro juego, {game}. No se cambió nada.',
  openIn: 'Abrirlo en {game}',
  openHere: 'Abrirlo aquí de todos modos',
  pasteTooLarge:
    'El texto pegado es demasiado grande para ser una lista, así que no se cambió nada.',
  onlineAddress:
    'una dirección que empiece por https://, porque los estudiantes no pueden acceder a un archivo de tu equipo',
  pictureElsewhere: 'Para añadir una imagen, suéltala en una fila de la lista de palabras.',
};
