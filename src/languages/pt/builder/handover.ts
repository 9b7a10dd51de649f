import type { BuilderCatalogue } from '../../registry.js';

export const handover: BuilderCatalogue['handover'] = {
  heading: 'Leve para o seu curso',
  notReady: 'Ainda não está pronto. {cause}',
  fixField: 'Confira a configuração “{label}”.',
  download: 'Baixar {file}',
  downloadZip: 'Baixar o zip SCORM',
  downloadPage: 'Baixar o arquivo HTML',
  downloaded: 'Procure {file} nos seus downloads.',
  scriptAddress: 'Endereço de tree-games.js',
  playAddress: 'Endereço de play.html',
  addressHelp: 'Se ficar vazio, o código só funciona em uma página na mesma pasta do arquivo.',
  badAddress: 'Cole o endereço do arquivo enviado. Ele começa com https://',
  code: {
    label: 'Código para colar',
    copy: 'Copiar o código',
  },
  link: {
    label: 'Link para compartilhar',
    copy: 'Copiar o link',
  },
  cutShort: 'Só o começo aparece aqui. O botão copia tudo.',
  copied: 'Copiado.',
  copyYourself: 'O texto está selecionado: copie com Ctrl+C ou ⌘C.',
  fallback:
    'Este jogo precisa de JavaScript. Se ele não aparecer, abra esta página em um navegador ou avise seu professor.',
  formats: {
    scorm: {
      name: 'Atividade com nota',
      summary: 'Um zip SCORM. A nota vai para o livro de notas.',
    },
    file: {
      name: 'Um só arquivo',
      summary: 'Abre em qualquer navegador, até sem internet. Sem nota.',
    },
    moodle: {
      name: 'Dentro de uma página',
      summary: 'Para Moodle ou WordPress. Sem nota.',
    },
    html: {
      name: 'HTML simples',
      summary: 'Para um site cujo código você edita. Sem nota.',
    },
    link: {
      name: 'Link ou iframe',
      summary: 'Para o Canvas e sites que não aceitam scripts.',
    },
  },
  scormSteps: [
    'No seu curso do Moodle, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e depois “Pacote SCORM”.',
    'Dê um nome e solte o zip como está, sem descompactar.',
    'Mantenha a nota máxima em 100 e salve. Vale a melhor nota de cada aluno.',
  ],
  forgeable:
    'A nota é calculada no navegador do aluno, e alguém determinado pode falsificá-la. Não a use em provas.',
  fileSteps: [
    'No Moodle, escolha “Adicionar uma atividade ou recurso”, depois “Arquivo”, e solte-o lá. Ele não funciona em uma Pasta.',
    'Ou envie aos alunos, que o abrem com dois cliques.',
  ],
  editLater: 'Para alterar o jogo depois, solte esse arquivo nesta página.',
  hostScript:
    'Envie este arquivo para um lugar que os alunos possam acessar. Uma cópia serve para todos os seus jogos.',
  hostInMoodle:
    'No Moodle, coloque-o em uma Pasta que não esteja oculta, clique nele com o botão direito e copie o link.',
  hostPlayPage:
    'Envie este arquivo para um site, ou para o Moodle como Arquivo. Uma cópia serve para todos os seus jogos.',
  hostContent:
    'Seu conteúdo é longo demais para um link, então envie este arquivo para a mesma pasta.',
  pasteInEditor:
    'No editor do Moodle, cole o código em Ferramentas › Código-fonte. No WordPress, use um bloco HTML personalizado.',
  pasteInHtml: 'Cole o código na sua página, onde o jogo deve aparecer.',
  shareLink: 'Compartilhe o link ou cole o código no editor de HTML da sua página.',
};
