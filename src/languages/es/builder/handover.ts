import type { BuilderCatalogue } from '../../registry.js';

export const handover: BuilderCatalogue['handover'] = {
  heading: 'Llévalo a tu curso',
  notReady: 'Aún no está listo. {cause}',
  fixField: 'Revisa el ajuste «{label}».',
  where: '¿Dónde jugarán tus estudiantes?',
  places: {
    moodle: {
      name: 'Moodle',
      summary: 'Con nota o para practicar',
    },
    lms: {
      name: 'Otra plataforma',
      summary: 'Canvas, Blackboard…',
    },
    site: {
      name: 'Un sitio web o blog',
      summary: 'WordPress o un sitio propio',
    },
    offline: {
      name: 'En sus propios dispositivos',
      summary: 'Un archivo, incluso sin internet',
    },
  },
  whetherGraded: '¿Cuenta para la nota?',
  grading: {
    graded: {
      name: 'Sí, en las calificaciones',
    },
    ungraded: {
      name: 'No, es para practicar',
    },
  },
  noGradebook: 'Allí no hay libro de calificaciones, así que solo quien juega ve el resultado.',
  how: '¿Cómo debe aparecer?',
  formats: {
    scorm: {
      name: 'Como una actividad propia',
      summary: 'Lo más sencillo: subes un zip SCORM.',
    },
    scormInPage: {
      name: 'Dentro de una página, con nota',
      summary: 'La misma actividad, en medio de tu texto.',
    },
    h5p: {
      name: 'Con H5P',
      summary: 'Un gestor debe instalar antes su tipo de contenido, una vez para todo el sitio.',
    },
    file: {
      name: 'En una página propia',
      summary: 'Subes un solo archivo.',
    },
    moodle: {
      name: 'Dentro de una página',
      summary: 'Pegas un código en el editor de la página.',
    },
    html: {
      name: 'En mi propio HTML',
      summary: 'Para un sitio cuyo código editas.',
    },
    link: {
      name: 'Como enlace o en un marco',
      summary:
        'Para páginas que no admiten scripts. Necesitas un sitio web donde alojar un archivo.',
    },
  },
  download: 'Descargar {file}',
  downloadZip: 'Descargar el zip SCORM',
  downloadPage: 'Descargar el archivo HTML',
  downloaded: 'Busca {file} en tus descargas.',
  outdated: 'El {file} que descargaste está desactualizado. Descárgalo de nuevo.',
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
  copyOutdated: 'Lo que copiaste está desactualizado. Cópialo de nuevo.',
  addressOf: 'Dirección de {file}',
  activityLink: 'Enlace de la actividad SCORM',
  besidePage:
    'Si lo dejas vacío, el código solo funciona en una página de la misma carpeta que el archivo.',
  besideScript: 'Déjalo vacío si está en la misma carpeta que tree-games.js.',
  addresses: {
    needed: 'Hace falta la dirección web del {file} que subiste.',
    notOnTheWeb: 'Pega la dirección del archivo subido. Empieza por https://',
    otherFile: 'Esta no es la dirección del propio archivo, que termina en {file}.',
    shareLink:
      'Este es un enlace para compartir: {site} muestra archivos, pero no los ejecuta. Sube {file} a un sitio web y pega la dirección que tenga allí.',
    moodleLink:
      'Esta es una página de Moodle, que no pasa los ajustes a play.html. Elige Moodle arriba para ver lo que funciona allí.',
    moodlePage:
      'Esta es una página de Moodle, no el archivo. Ponlo en una Carpeta, haz clic derecho en él y copia su enlace.',
    moodleFolder:
      'Moodle no ejecuta una página desde una Carpeta. Elige Moodle arriba para ver lo que funciona allí.',
    moodleDraft:
      'Este es el borrador del archivo en Moodle, que solo tú puedes abrir. Guarda y vuelve a copiar el enlace del archivo.',
    activityNeeded: 'Termina así: /mod/scorm/view.php?id=42',
    notAnActivity:
      'Este no es el enlace de una actividad SCORM, que termina así: /mod/scorm/view.php?id=42',
  },
  goodToKnow: 'Conviene saber',
  editLater: 'Para cambiar el juego más adelante, suelta el archivo descargado en esta página.',
  pasteBack:
    'Para cambiar el juego más adelante, pega su código o su enlace en cualquier parte de esta página. Solo cambia lo que edites.',
  replacesOpened: 'Sustituye al código que abrí, así que se conserva el progreso',
  onlyPoints:
    'Este código solo apunta a una actividad de Moodle. Para cambiar el juego, abre aquí su zip.',
  forgeable:
    'La nota se calcula en el navegador del estudiante, así que alguien con empeño podría falsificarla. No la uses en exámenes.',
  scormSteps: [
    'En tu curso de Moodle, activa el modo de edición y elige «Añadir una actividad o un recurso» y luego «Paquete SCORM».',
    'Ponle un nombre y suelta el zip tal cual, sin descomprimirlo.',
    'Deja la calificación máxima en 100 y guarda. Cuenta la mejor nota de cada estudiante.',
  ],
  scormStepsElsewhere: [
    'En tu curso, añade un paquete SCORM y sube el zip tal cual. Su versión es SCORM 1.2.',
    'Califícalo sobre 100 y pruébalo con una cuenta de estudiante.',
  ],
  scormFacts: [
    'Para cambiar el zip en los ajustes de la actividad, borra antes el anterior. Los resultados se conservan.',
    'Si usas condiciones de finalización, marca «Pasado» (aprobado). Solo con «Finalizado» nunca se cumplen.',
    'El botón de vista previa de Moodle no da nota. Usa Entrar para probar la calificación.',
  ],
  copyActivityLink:
    'En la página del curso, haz clic derecho en la nueva actividad y copia su enlace.',
  limitsInPage: 'Límites dentro de una página',
  scormInPageFacts: [
    'Ver la página abre un intento, aunque no se juegue.',
    'Tras aprobar, la página muestra el juego para repasar y la nota ya no cambia.',
    'Tus estudiantes deben poder abrir la actividad, así que no la ocultes.',
    'En un curso copiado o restaurado, la página sigue apuntando a la actividad anterior. Genera el código de nuevo.',
  ],
  fileInMoodle:
    'En Moodle, elige «Añadir una actividad o un recurso», luego «Archivo», y suéltalo allí. No funciona desde una Carpeta.',
  fileElsewhere:
    'Envíalo a tus estudiantes o añádelo al curso como archivo. Lo descargan y lo abren en un navegador.',
  hostScript:
    'Sube este archivo a un lugar al que accedan tus estudiantes. Una copia sirve para todos tus juegos.',
  hostInMoodle:
    'Pon este archivo en una Carpeta del curso que no esté oculta, haz clic derecho en él y copia su enlace. Una copia sirve para todos tus juegos.',
  hostPlayPage: 'Sube este archivo a un sitio web. Una copia sirve para todos tus juegos.',
  hostContent:
    'Tu contenido es demasiado largo para un enlace, así que sube este archivo a la misma carpeta.',
  hostPictures:
    'Tus imágenes son demasiado grandes para el código de una página, así que sube también la lista, en este archivo.',
  pasteInMoodle:
    'En el editor de una Página o de un Área de texto y medios, pega el código en Herramientas › Código fuente.',
  pasteInWordPress:
    'Pega el código en la vista HTML de tu editor. En WordPress, usa un bloque HTML personalizado; no todos los perfiles pueden añadir el script.',
  pasteInHtml: 'Pega el código en tu página, donde deba aparecer el juego.',
  shareLink: 'Comparte el enlace o pega el código en el editor HTML de tu página.',
  fallback:
    '{title}. Este juego necesita JavaScript. Si no aparece, abre esta página en un navegador actualizado o avisa a tu docente.',
  cannotStart:
    'El juego no pudo empezar. Necesita JavaScript y un navegador de 2023 o posterior. Recarga la página, actualiza el navegador, usa otro o avisa a tu docente.',
};
