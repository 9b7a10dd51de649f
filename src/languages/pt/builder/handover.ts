import type { BuilderCatalogue } from '../../registry.js';

export const handover: BuilderCatalogue['handover'] = {
  heading: 'Leve para o seu curso',
  notReady: 'Ainda não está pronto. {cause}',
  fixField: 'Confira a configuração “{label}”.',
  where: 'Onde os alunos vão jogar?',
  places: {
    moodle: {
      name: 'Moodle',
      summary: 'Com nota ou para treino',
    },
    lms: {
      name: 'Outra plataforma',
      summary: 'Canvas, Blackboard…',
    },
    site: {
      name: 'Um site ou blog',
      summary: 'WordPress ou um site seu',
    },
    offline: {
      name: 'Nos próprios aparelhos',
      summary: 'Um arquivo, até sem internet',
    },
  },
  whetherGraded: 'Vale nota?',
  grading: {
    graded: {
      name: 'Sim, no livro de notas',
    },
    ungraded: {
      name: 'Não, é só treino',
    },
  },
  noGradebook: 'Lá não há livro de notas, então só o aluno vê o resultado.',
  how: 'Como ele deve aparecer?',
  formats: {
    scorm: {
      name: 'Como uma atividade própria',
      summary: 'O mais simples: você envia um zip SCORM.',
    },
    scormInPage: {
      name: 'Dentro de uma página, com nota',
      summary: 'A mesma atividade, no meio do seu texto.',
    },
    h5p: {
      name: 'Com H5P',
      summary: 'Um gerente precisa instalar antes o tipo de conteúdo, uma vez para todo o site.',
    },
    file: {
      name: 'Em uma página própria',
      summary: 'Você envia um só arquivo.',
    },
    moodle: {
      name: 'Dentro de uma página',
      summary: 'Você cola um código no editor da página.',
    },
    html: {
      name: 'No meu próprio HTML',
      summary: 'Para um site cujo código você edita.',
    },
    link: {
      name: 'Como link ou em um quadro',
      summary:
        'Para páginas que não aceitam scripts. Você precisa de um site para guardar um arquivo.',
    },
  },
  download: 'Baixar {file}',
  downloadZip: 'Baixar o zip SCORM',
  downloadPage: 'Baixar o arquivo HTML',
  downloaded: 'Procure {file} nos seus downloads.',
  outdated: 'O {file} que você baixou está desatualizado. Baixe de novo.',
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
  copyOutdated: 'O que você copiou está desatualizado. Copie de novo.',
  addressOf: 'Endereço de {file}',
  activityLink: 'Link da atividade SCORM',
  besidePage: 'Se ficar vazio, o código só funciona em uma página na mesma pasta do arquivo.',
  besideScript: 'Deixe vazio se ele estiver na mesma pasta de tree-games.js.',
  addresses: {
    needed: 'É preciso o endereço na web do {file} que você enviou.',
    notOnTheWeb: 'Cole o endereço do arquivo enviado. Ele começa com https://',
    otherFile: 'Este não é o endereço do próprio arquivo, que termina em {file}.',
    shareLink:
      'Este é um link de compartilhamento: {site} mostra arquivos, mas não os executa. Envie {file} para um site e cole o endereço dele lá.',
    moodleLink:
      'Esta é uma página do Moodle, que não repassa as configurações a play.html. Escolha Moodle acima para ver o que funciona nele.',
    moodlePage:
      'Esta é uma página do Moodle, não o arquivo. Coloque-o em uma Pasta, clique nele com o botão direito e copie o link.',
    moodleFolder:
      'O Moodle não executa uma página que está em uma Pasta. Escolha Moodle acima para ver o que funciona nele.',
    moodleDraft:
      'Este é o rascunho do arquivo no Moodle, que só você pode abrir. Salve e copie o link do arquivo de novo.',
    activityNeeded: 'Ele termina assim: /mod/scorm/view.php?id=42',
    notAnActivity:
      'Este não é o link de uma atividade SCORM, que termina assim: /mod/scorm/view.php?id=42',
  },
  goodToKnow: 'É bom saber',
  editLater: 'Para alterar o jogo depois, solte o arquivo baixado nesta página.',
  pasteBack:
    'Para alterar o jogo depois, cole o código ou o link dele em qualquer lugar desta página. Só muda o que você editar.',
  replacesOpened: 'Ele substitui o código que abri, e os alunos mantêm o progresso',
  onlyPoints:
    'Este código só aponta para uma atividade no Moodle. Para alterar o jogo, abra aqui o zip dele.',
  forgeable:
    'A nota é calculada no navegador do aluno, e alguém determinado pode falsificá-la. Não a use em provas.',
  scormSteps: [
    'No seu curso do Moodle, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e depois “Pacote SCORM”.',
    'Dê um nome e solte o zip como está, sem descompactar.',
    'Mantenha a nota máxima em 100 e salve. Vale a melhor nota de cada aluno.',
  ],
  scormStepsElsewhere: [
    'No seu curso, adicione um pacote SCORM e envie o zip como está. A versão é SCORM 1.2.',
    'Use nota máxima 100 e teste com uma conta de aluno.',
  ],
  scormFacts: [
    'Para trocar o zip nas configurações da atividade, exclua antes o antigo. Os alunos mantêm os resultados.',
    'Se usar condições de conclusão, marque “Aprovado”. Só “Concluído” nunca é atingido.',
    'O botão de pré-visualização do Moodle não dá nota. Use Entrar para testar a nota.',
  ],
  copyActivityLink:
    'Na página do curso, clique na nova atividade com o botão direito e copie o link.',
  limitsInPage: 'Limites dentro de uma página',
  scormInPageFacts: [
    'Ver a página abre uma tentativa, mesmo que o aluno não jogue.',
    'Depois da aprovação, a página mostra o jogo para revisão, e a nota não muda mais.',
    'Os alunos precisam poder abrir a atividade, então não a oculte.',
    'Em um curso copiado ou restaurado, a página continua apontando para a atividade antiga. Gere o código de novo.',
  ],
  fileInMoodle:
    'No Moodle, escolha “Adicionar uma atividade ou recurso”, depois “Arquivo”, e solte-o lá. Ele não funciona em uma Pasta.',
  fileElsewhere:
    'Envie aos alunos ou adicione ao curso como arquivo. Eles o baixam e abrem em um navegador.',
  hostScript:
    'Envie este arquivo para um lugar que os alunos possam acessar. Uma cópia serve para todos os seus jogos.',
  hostInMoodle:
    'Coloque este arquivo em uma Pasta do curso que não esteja oculta, clique nele com o botão direito e copie o link. Uma cópia serve para todos os seus jogos.',
  hostPlayPage: 'Envie este arquivo para um site. Uma cópia serve para todos os seus jogos.',
  hostContent:
    'Seu conteúdo é longo demais para um link, então envie este arquivo para a mesma pasta.',
  hostPictures:
    'Suas imagens são grandes demais para o código de uma página, então envie também a lista, neste arquivo.',
  pasteInMoodle:
    'No editor de uma Página ou de uma Área de texto e mídia, cole o código em Ferramentas › Código-fonte.',
  pasteInWordPress:
    'Cole o código no modo HTML do seu editor. No WordPress, use um bloco HTML personalizado; nem toda função pode incluir o script.',
  pasteInHtml: 'Cole o código na sua página, onde o jogo deve aparecer.',
  shareLink: 'Compartilhe o link ou cole o código no editor de HTML da sua página.',
  fallback:
    '{title}. Este jogo precisa de JavaScript. Se ele não aparecer, abra esta página em um navegador atualizado ou avise seu professor.',
  cannotStart:
    'O jogo não pôde começar. Ele precisa de JavaScript e de um navegador de 2023 ou mais novo. Recarregue a página, atualize o navegador, use outro ou avise seu professor.',
};
