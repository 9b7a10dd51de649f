import type { BuilderCatalogue } from '../../registry.js';

export const h5p: BuilderCatalogue['h5p'] = {
  download: 'Baixar o arquivo H5P',
  moodleSteps: [
    'Na primeira vez, peça a um gerente do seu Moodle que envie este arquivo em Administração do site › H5P › Gerenciar tipos de conteúdo H5P. Até lá, o Moodle avisa que falta a biblioteca principal.',
    'No seu curso, escolha “Adicionar uma atividade ou recurso”, depois “H5P”, e solte o arquivo.',
    'Deixe ativados o rastreamento de tentativas e o salvamento do estado, e salve. Cada partida concluída é uma tentativa.',
  ],
  stepsElsewhere: [
    'Na primeira vez, um administrador precisa enviar este arquivo ao H5P do site, o que instala o tipo de conteúdo. Alguns serviços de H5P não permitem isso.',
    'Adicione um conteúdo H5P, escolha a opção de envio e selecione o arquivo.',
  ],
  moodleFacts: [
    'Ele dá nota como atividade H5P, mas não quando é incorporado a uma página.',
    'Uma partida que o aluno deixa pela metade ainda não tem nota.',
  ],
  editInForm:
    'Com o tipo instalado, você também pode criar e editar jogos no formulário do próprio H5P.',
  onlyChosen: 'Configure-o abaixo, sob o nome dele. Qualquer campo pode ficar vazio.',
  whenEmpty: 'Se ficar vazio: {value}.',
  flag: {
    on: 'Sim',
    off: 'Não',
  },
  none: 'Nenhum',
  listItem: 'opção',
};
