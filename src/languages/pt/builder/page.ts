import type { BuilderCatalogue } from '../../registry.js';

export const page: BuilderCatalogue['page'] = {
  title: 'Criador de jogos',
  lead: 'Crie um jogo para o seu curso em um minuto. Nada do que você digita sai deste computador.',
  pageLanguage: 'Idioma desta página',
  openSaved: 'Editar um jogo salvo',
  startOver: 'Recomeçar',
  chooseGame: 'Escolha um jogo',
  optional: 'opcional',
  chooseFile: 'Abrir um arquivo…',
  useExample: 'Usar um exemplo',
  orDrop: 'ou solte-o nesta página',
  dropHere: 'Solte o arquivo para abri-lo',
  understood: 'O que foi entendido',
  firstShown: 'A lista mostra os {count} primeiros itens.',
  tooLongToEdit:
    'O conteúdo é longo demais para editar aqui, mas vai inteiro para o jogo. Para alterá-lo, edite o arquivo e abra-o de novo.',
  setUp: 'Ajuste o jogo',
  moreSettings: 'Mais configurações',
  useInstead: 'Use {expected}.',
  fillIn: 'Preencha este campo.',
  preview: 'Prévia',
  previewHelp: 'Jogue como seus alunos vão jogar.',
  previewWaits: 'O jogo vai aparecer aqui assim que isto for resolvido:',
  notKept:
    'Este navegador não consegue guardar seu trabalho. Baixe o jogo antes de fechar ou recarregar a página.',
  openedActivity: '“{title}” está aberto para edição.',
  openedWithoutContent:
    'As configurações de “{title}” foram abertas, mas o conteúdo está em {file}. Abra também esse arquivo.',
  openedContent: 'O arquivo {name} foi lido.',
  cleared: 'O conteúdo e as configurações deste jogo foram apagados.',
  undo: 'Desfazer',
  notOpened: 'Não foi possível abrir {name}, e nada foi alterado. {cause}',
  notAnExport: 'Ele não contém um jogo feito neste criador.',
  newerExport: 'Este jogo foi feito em uma versão mais nova do criador. Abra-o nela.',
  tooLarge: 'Ele é grande demais para ser uma lista ou um jogo salvo.',
  unreadable: 'O navegador não conseguiu lê-lo. Se for uma pasta, escolha um arquivo dentro dela.',
  spreadsheetTooLarge: 'A planilha é grande demais. Copie as células de que precisa para uma nova.',
  brokenSpreadsheet:
    'A planilha está danificada. Abra-a no programa de origem e salve-a de novo como .xlsx.',
  emptyFile: 'Ele está vazio.',
  pasteBack:
    'Para alterar um jogo que você já fez, abra o arquivo dele ou cole o código ou o link nesta página.',
  fromOtherTab: 'Esta página agora mostra o trabalho mais recente, de outra aba.',
  bringBack: 'Recuperar trabalho anterior',
  broughtBack: 'Seu trabalho anterior está de volta.',
  otherGame: '{name} parece ser do outro jogo, {game}. Nada foi alterado.',
  openIn: 'Abrir em {game}',
  openHere: 'Abrir aqui mesmo assim',
  pasteTooLarge: 'O texto colado é grande demais para ser uma lista, e nada foi alterado.',
  onlineAddress:
    'um endereço que comece com https://, pois os alunos não têm acesso a um arquivo do seu computador',
};
