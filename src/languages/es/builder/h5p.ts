import type { BuilderCatalogue } from '../../registry.js';

export const h5p: BuilderCatalogue['h5p'] = {
  download: 'Descargar el archivo H5P',
  moodleSteps: [
    'La primera vez, pide a un gestor de tu Moodle que suba este archivo en Administración del sitio › H5P › Gestionar tipos de contenido H5P. Hasta entonces, Moodle avisa de que falta la biblioteca principal.',
    'En tu curso, elige «Añadir una actividad o un recurso», luego «H5P», y suelta el archivo.',
    'Deja activados el seguimiento de intentos y el guardado del estado, y guarda. Cada partida terminada es un intento.',
  ],
  stepsElsewhere: [
    'La primera vez, un administrador debe subir este archivo al H5P del sitio, lo que instala su tipo de contenido. Algunos servicios de H5P no lo permiten.',
    'Añade un contenido H5P, elige la opción de subir y selecciona el archivo.',
  ],
  moodleFacts: [
    'Da nota como actividad H5P, pero no si se incrusta en una página.',
    'Una partida que se deja a medias aún no tiene nota.',
  ],
  editInForm:
    'Con el tipo instalado, también puedes crear y editar juegos en el formulario del propio H5P.',
  onlyChosen: 'Configúralo abajo, bajo su nombre. Cualquier campo puede quedar vacío.',
  whenEmpty: 'Si se deja vacío: {value}.',
  flag: {
    on: 'Sí',
    off: 'No',
  },
  none: 'Ninguno',
  listItem: 'opción',
};
