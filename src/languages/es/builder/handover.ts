import type { BuilderCatalogue } from '../../registry.js';

export const handover: BuilderCatalogue['handover'] = {
  heading: 'Llévalo a tu curso',
  notReady: 'Aún no está listo. {cause}',
  fixField: 'Revisa el ajuste «{label}».',
  download: 'Descargar {file}',
  downloadZip: 'Descargar el zip SCORM',
  downloadPage: 'Descargar el archivo HTML',
  downloaded: 'Busca {file} en tus descargas.',
  scriptAddress: 'Dirección de tree-games.js',
  playAddress: 'Dirección de play.html',
  addressHelp:
    'Si lo dejas vacío, el código solo funciona en una página de la misma carpeta que el archivo.',
  badAddress: 'Pega la dirección del archivo subido. Empieza por https://',
  code: {
    label: 'Código para pegar',
    copy: 'Copiar el código',
  },
  link: {
    label: 'Enlace para compartir',
    copy: 'Copiar el enlace',
  },
  cutShort: 'Solo se muestra el principio. El botón lo copia todo.',
  copied: 'Copiado.',
  copyYourself: 'El texto está seleccionado: cópialo con Ctrl+C o ⌘C.',
  fallback:
    'Este juego necesita JavaScript. Si no aparece, abre esta página en un navegador o avisa a tu docente.',
  formats: {
    scorm: {
      name: 'Actividad con nota',
      summary: 'Un zip SCORM. La nota va al libro de calificaciones.',
    },
    file: {
      name: 'Un solo archivo',
      summary: 'Se abre en cualquier navegador, incluso sin internet. Sin nota.',
    },
    moodle: {
      name: 'Dentro de una página',
      summary: 'Para Moodle o WordPress. Sin nota.',
    },
    html: {
      name: 'HTML simple',
      summary: 'Para un sitio cuyo código editas. Sin nota.',
    },
    link: {
      name: 'Enlace o iframe',
      summary: 'Para Canvas y sitios que no admiten scripts.',
    },
  },
  scormSteps: [
    'En tu curso de Moodle, activa el modo de edición y elige «Añadir una actividad o un recurso» y luego «Paquete SCORM».',
    'Ponle un nombre y suelta el zip tal cual, sin descomprimirlo.',
    'Deja la calificación máxima en 100 y guarda. Cuenta la mejor nota de cada estudiante.',
  ],
  forgeable:
    'La nota se calcula en el navegador del estudiante, así que alguien con empeño podría falsificarla. No la uses en exámenes.',
  fileSteps: [
    'En Moodle, elige «Añadir una actividad o un recurso», luego «Archivo», y suéltalo allí. No funciona desde una Carpeta.',
    'O envíalo a tus estudiantes, que lo abren con doble clic.',
  ],
  editLater: 'Para cambiar el juego más adelante, suelta ese archivo en esta página.',
  hostScript:
    'Sube este archivo a un lugar al que accedan tus estudiantes. Una copia sirve para todos tus juegos.',
  hostInMoodle:
    'En Moodle, ponlo en una Carpeta que no esté oculta, haz clic derecho en el archivo y copia su enlace.',
  hostPlayPage:
    'Sube este archivo a un sitio web, o a Moodle como Archivo. Una copia sirve para todos tus juegos.',
  hostContent:
    'Tu contenido es demasiado largo para un enlace, así que sube este archivo a la misma carpeta.',
  pasteInEditor:
    'En el editor de Moodle, pega el código en Herramientas › Código fuente. En WordPress, usa un bloque HTML personalizado.',
  pasteInHtml: 'Pega el código en tu página, donde deba aparecer el juego.',
  shareLink: 'Comparte el enlace o pega el código en el editor HTML de tu página.',
};
