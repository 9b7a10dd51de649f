import type { BuilderCatalogue } from '../../registry.js';

export const report: BuilderCatalogue['report'] = {
  title: 'Informe de la clase',
  lead: 'Mira qué enseñar ahora. Nada sale de este equipo, y no se guarda nada del informe.',
  back: 'Volver al creador',
  howTo: 'Descarga el informe de Moodle',
  steps: [
    'Abre la actividad SCORM, luego Informes, y elige «Informe de interacciones».',
    'Bajo la tabla, marca las casillas de la pregunta, la respuesta correcta y el resultado. Deja marcada la respuesta y guarda las preferencias.',
    'Descárgalo en formato Excel o de texto.',
  ],
  dropHere: 'Suelta aquí el archivo de Moodle',
  choose: 'Elegir el archivo',
  chooseAnother: 'Abrir un archivo',
  zipHelps: 'Añade también el zip de la actividad para ver sus títulos, pistas y circuitos.',
  reading: 'Leyendo {name}…',
  print: 'Imprimir',
  save: {
    words: 'Guardar palabras en CSV',
    levels: 'Guardar niveles en CSV',
    students: 'Guardar estudiantes en CSV',
  },
  whichTries: 'Qué intentos cuentan',
  counted: {
    first: 'Primeros intentos',
    last: 'Últimos intentos',
  },
  haveStarted: 'Han empezado',
  notStarted: 'Sin empezar',
  notStartedHelp:
    'No han terminado ninguna ronda ni nivel. Moodle también incluye aquí al profesorado.',
  showing: 'Se muestran {shown} de {count}, por orden de dificultad.',
  showMore: 'Mostrar más',
  words: 'Palabras',
  wordsHelp:
    'Primero las más difíciles: cuántos fallaron cada palabra, de los estudiantes a los que les tocó.',
  wordsWithAnswersHelp:
    'Primero las más difíciles: cuántos fallaron cada palabra, y sus errores más comunes.',
  missedBy: '{missed} de {count} {missed:falló|fallaron}',
  noAnswer: 'sin respuesta',
  levels: 'Niveles',
  levelsHelp:
    'Primero los más difíciles, por nota media. Saltar vale 0. Las jugadas y las filas son medias de quienes no saltaron.',
  levelName: 'Nivel {number}',
  meanOf: '{count} {count:estudiante|estudiantes}',
  movesAndPar: 'Jugadas: {count}, meta {outOf}',
  rowsRight: 'Filas correctas: {count} de {outOf}',
  skippedBy: '{count} lo {count:saltó|saltaron}',
  students: 'Estudiantes',
  studentsWordsHelp:
    'La nota es la mejor de los intentos de cada estudiante. Las palabras más difíciles van primero.',
  studentsLevelsHelp:
    'La nota es la mejor de los intentos de cada estudiante. Cada nivel muestra su propia nota, sobre 100.',
  gridOf: 'Resultados de cada estudiante, {from} a {to}',
  marks: {
    right: 'Acierto',
    missed: 'Fallo',
    skipped: 'Saltado',
    unasked: 'Sin jugar',
  },
  columns: {
    word: 'Palabra',
    clue: 'Pista',
    asked: 'Preguntados',
    missed: 'Fallaron',
    wrongAnswers: 'Respuestas incorrectas',
    level: 'Nivel',
    title: 'Título',
    task: 'Tarea',
    played: 'Estudiantes',
    meanGrade: 'Nota media',
    skipped: 'Saltaron',
    moves: 'Media de jugadas',
    par: 'Meta media',
    rowsRight: 'Media de filas correctas',
    rows: 'Filas',
    student: 'Estudiante',
    identity: 'Datos',
    grade: 'Nota',
  },
  needsDownload: '{name} es la actividad. Ahora añade su informe, descargado de Moodle.',
  otherActivity: '{name} no tiene ninguna palabra ni nivel de este informe, así que no añade nada.',
  splitWords:
    'Algunas palabras tienen una coma y se cuentan en trozos. Añade el zip de la actividad para contarlas enteras.',
  unknownKinds:
    'Algunos resultados son de un juego más nuevo y quedan fuera. Usa el creador que hizo la actividad.',
  needsBoxes:
    'Le faltan columnas. Bajo el informe de interacciones de Moodle, marca tres casillas más: la pregunta, la respuesta correcta y el resultado. Deja marcada la respuesta, guarda las preferencias y descárgalo de nuevo. Si todas estaban marcadas, la actividad no es uno de estos juegos.',
  basicReport:
    'Tiene notas, pero no respuestas: es el informe básico de Moodle, o nadie ha terminado una ronda o un nivel. Elige «Informe de interacciones», marca debajo las tres casillas de la pregunta, la respuesta correcta y el resultado, y descarga ese.',
  nobodyStarted: 'Nadie en él ha empezado aún la actividad.',
  notAReport: 'No es el informe de interacciones de Moodle ni una actividad hecha aquí.',
  otherZip:
    'Está dañado, o no es un archivo de Excel ni una actividad hecha aquí. Descárgalo de nuevo.',
  openDocument:
    'Está en formato OpenDocument (ODS). Descarga el informe en formato Excel o de texto.',
  damaged: 'Su fila {row} está dañada o incompleta. Descarga el informe de nuevo.',
  tooLarge:
    'Es demasiado grande: un informe puede tener {megabytes} MB y {attempts} intentos. Descárgalo para un grupo cada vez.',
};
