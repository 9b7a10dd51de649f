import { phrase } from '../../core/phrase.js';

export const formats = {
  scorm: {
    name: phrase({ en: 'Graded activity', pt: 'Atividade com nota', es: 'Actividad con nota' }),
    summary: phrase({
      en: 'A SCORM zip. The grade goes to the gradebook.',
      pt: 'Um zip SCORM. A nota vai para o livro de notas.',
      es: 'Un zip SCORM. La nota va al libro de calificaciones.',
    }),
  },
  file: {
    name: phrase({ en: 'One file', pt: 'Um só arquivo', es: 'Un solo archivo' }),
    summary: phrase({
      en: 'Opens in any browser, even offline. No grade.',
      pt: 'Abre em qualquer navegador, até sem internet. Sem nota.',
      es: 'Se abre en cualquier navegador, incluso sin internet. Sin nota.',
    }),
  },
  moodle: {
    name: phrase({ en: 'Inside a page', pt: 'Dentro de uma página', es: 'Dentro de una página' }),
    summary: phrase({
      en: 'For Moodle or WordPress. No grade.',
      pt: 'Para Moodle ou WordPress. Sem nota.',
      es: 'Para Moodle o WordPress. Sin nota.',
    }),
  },
  html: {
    name: phrase({ en: 'Plain HTML', pt: 'HTML simples', es: 'HTML simple' }),
    summary: phrase({
      en: 'For a site whose code you edit. No grade.',
      pt: 'Para um site cujo código você edita. Sem nota.',
      es: 'Para un sitio cuyo código editas. Sin nota.',
    }),
  },
  link: {
    name: phrase({ en: 'Link or iframe', pt: 'Link ou iframe', es: 'Enlace o iframe' }),
    summary: phrase({
      en: 'For Canvas and sites that allow no scripts.',
      pt: 'Para o Canvas e sites que não aceitam scripts.',
      es: 'Para Canvas y sitios que no admiten scripts.',
    }),
  },
};
export const scormSteps = [
  phrase({
    en: 'In your Moodle course, turn on Edit mode and choose “Add an activity or resource”, then “SCORM package”.',
    pt: 'No seu curso do Moodle, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e depois “Pacote SCORM”.',
    es: 'En tu curso de Moodle, activa el modo de edición y elige «Añadir una actividad o un recurso» y luego «Paquete SCORM».',
  }),
  phrase({
    en: 'Give it a name and drop in the zip as it is, without unpacking it.',
    pt: 'Dê um nome e solte o zip como está, sem descompactar.',
    es: 'Ponle un nombre y suelta el zip tal cual, sin descomprimirlo.',
  }),
  phrase({
    en: 'Keep the maximum grade at 100, and save. Each student’s best grade counts.',
    pt: 'Mantenha a nota máxima em 100 e salve. Vale a melhor nota de cada aluno.',
    es: 'Deja la calificación máxima en 100 y guarda. Cuenta la mejor nota de cada estudiante.',
  }),
];
export const forgeable = phrase({
  en: 'The grade is worked out in the student’s browser, so a determined student could forge it. Don’t use it for an exam.',
  pt: 'A nota é calculada no navegador do aluno, e alguém determinado pode falsificá-la. Não a use em provas.',
  es: 'La nota se calcula en el navegador del estudiante, así que alguien con empeño podría falsificarla. No la uses en exámenes.',
});
export const fileSteps = [
  phrase({
    en: 'In Moodle, choose “Add an activity or resource”, then “File”, and drop it in. It won’t run from a Folder.',
    pt: 'No Moodle, escolha “Adicionar uma atividade ou recurso”, depois “Arquivo”, e solte-o lá. Ele não funciona em uma Pasta.',
    es: 'En Moodle, elige «Añadir una actividad o un recurso», luego «Archivo», y suéltalo allí. No funciona desde una Carpeta.',
  }),
  phrase({
    en: 'Or send it to your students, who open it with a double click.',
    pt: 'Ou envie aos alunos, que o abrem com dois cliques.',
    es: 'O envíalo a tus estudiantes, que lo abren con doble clic.',
  }),
];
export const editLater = phrase({
  en: 'To change the game later, drop this file on this page.',
  pt: 'Para alterar o jogo depois, solte esse arquivo nesta página.',
  es: 'Para cambiar el juego más adelante, suelta ese archivo en esta página.',
});
export const hostScript = phrase({
  en: 'Upload this file where students can reach it. One copy serves all your games.',
  pt: 'Envie este arquivo para um lugar que os alunos possam acessar. Uma cópia serve para todos os seus jogos.',
  es: 'Sube este archivo a un lugar al que accedan tus estudiantes. Una copia sirve para todos tus juegos.',
});
export const hostInMoodle = phrase({
  en: 'In Moodle, put it in a Folder that isn’t hidden, then right-click the file and copy its link.',
  pt: 'No Moodle, coloque-o em uma Pasta que não esteja oculta, clique nele com o botão direito e copie o link.',
  es: 'En Moodle, ponlo en una Carpeta que no esté oculta, haz clic derecho en el archivo y copia su enlace.',
});
export const hostPlayPage = phrase({
  en: 'Upload this file to a website, or to Moodle as a File. One copy serves all your games.',
  pt: 'Envie este arquivo para um site, ou para o Moodle como Arquivo. Uma cópia serve para todos os seus jogos.',
  es: 'Sube este archivo a un sitio web, o a Moodle como Archivo. Una copia sirve para todos tus juegos.',
});
export const hostContent = phrase({
  en: 'Your content is too long for a link, so upload this file to the same folder.',
  pt: 'Seu conteúdo é longo demais para um link, então envie este arquivo para a mesma pasta.',
  es: 'Tu contenido es demasiado largo para un enlace, así que sube este archivo a la misma carpeta.',
});
export const pasteInEditor = phrase({
  en: 'In Moodle’s editor, paste the code under Tools › Source code. In WordPress, use a Custom HTML block.',
  pt: 'No editor do Moodle, cole o código em Ferramentas › Código-fonte. No WordPress, use um bloco HTML personalizado.',
  es: 'En el editor de Moodle, pega el código en Herramientas › Código fuente. En WordPress, usa un bloque HTML personalizado.',
});
export const pasteInHtml = phrase({
  en: 'Paste the code into your page where the game should appear.',
  pt: 'Cole o código na sua página, onde o jogo deve aparecer.',
  es: 'Pega el código en tu página, donde deba aparecer el juego.',
});
export const shareLink = phrase({
  en: 'Share the link, or paste the code into your page’s HTML editor.',
  pt: 'Compartilhe o link ou cole o código no editor de HTML da sua página.',
  es: 'Comparte el enlace o pega el código en el editor HTML de tu página.',
});
