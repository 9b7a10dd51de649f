import type { BuilderCatalogue } from '../../registry.js';

export const report: BuilderCatalogue['report'] = {
  title: 'Relatório da turma',
  lead: 'Veja o que ensinar a seguir. Nada sai deste computador, e nada do relatório fica guardado.',
  back: 'Voltar ao criador',
  howTo: 'Baixe o relatório do Moodle',
  steps: [
    'Abra a atividade SCORM, depois Relatórios, e escolha “Relatório de interações”.',
    'Abaixo da tabela, marque as caixas da questão, da resposta certa e do resultado. Deixe a resposta marcada e salve as preferências.',
    'Baixe em formato Excel ou texto.',
  ],
  dropHere: 'Solte aqui o arquivo do Moodle',
  choose: 'Escolher o arquivo',
  chooseAnother: 'Abrir um arquivo',
  zipHelps: 'Acrescente também o zip da atividade para ver títulos, dicas e circuitos.',
  reading: 'Lendo {name}…',
  print: 'Imprimir',
  save: {
    words: 'Salvar palavras em CSV',
    levels: 'Salvar níveis em CSV',
    students: 'Salvar alunos em CSV',
  },
  whichTries: 'Quais tentativas contam',
  counted: {
    first: 'Primeiras tentativas',
    last: 'Últimas tentativas',
  },
  haveStarted: 'Começaram',
  notStarted: 'Não começaram',
  notStartedHelp: 'Não terminaram nenhuma rodada ou nível. O Moodle também lista professores aqui.',
  showing: 'Mostrando {shown} de {count}, por ordem de dificuldade.',
  showMore: 'Mostrar mais',
  words: 'Palavras',
  wordsHelp:
    'As mais difíceis primeiro: quantos erraram cada palavra, entre os alunos que a receberam.',
  wordsWithAnswersHelp:
    'As mais difíceis primeiro: quantos erraram cada palavra, e as respostas erradas mais comuns.',
  missedBy: '{missed} de {count} {missed:errou|erraram}',
  noAnswer: 'sem resposta',
  levels: 'Níveis',
  levelsHelp:
    'Os mais difíceis primeiro, pela nota média. Pular vale 0. Jogadas e linhas são médias de quem não pulou.',
  levelName: 'Nível {number}',
  meanOf: '{count} {count:aluno|alunos}',
  movesAndPar: 'Jogadas: {count}, meta {outOf}',
  rowsRight: 'Linhas certas: {count} de {outOf}',
  skippedBy: '{count} {count:pulou|pularam}',
  students: 'Alunos',
  studentsWordsHelp:
    'A nota é a melhor das tentativas do aluno. As palavras mais difíceis vêm primeiro.',
  studentsLevelsHelp:
    'A nota é a melhor das tentativas do aluno. Cada nível mostra a própria nota, de 0 a 100.',
  gridOf: 'Resultados de cada aluno, {from} a {to}',
  marks: {
    right: 'Acertou',
    missed: 'Errou',
    skipped: 'Pulou',
    unasked: 'Não jogou',
  },
  columns: {
    word: 'Palavra',
    clue: 'Dica',
    asked: 'Receberam',
    missed: 'Erraram',
    wrongAnswers: 'Respostas erradas',
    level: 'Nível',
    title: 'Título',
    task: 'Tarefa',
    played: 'Alunos',
    meanGrade: 'Nota média',
    skipped: 'Pularam',
    moves: 'Média de jogadas',
    par: 'Meta média',
    rowsRight: 'Média de linhas certas',
    rows: 'Linhas',
    student: 'Aluno',
    identity: 'Dados',
    grade: 'Nota',
  },
  needsDownload: '{name} é a atividade. Agora acrescente o relatório dela, baixado do Moodle.',
  otherActivity:
    '{name} não tem nenhuma palavra ou nível deste relatório, então não acrescenta nada.',
  splitWords:
    'Algumas palavras têm vírgula e são contadas em pedaços. Acrescente o zip da atividade para contá-las inteiras.',
  unknownKinds:
    'Alguns resultados são de um jogo mais novo e ficaram de fora. Use o criador que fez a atividade.',
  needsBoxes:
    'Faltam colunas. Abaixo do relatório de interações do Moodle, marque mais três caixas: a questão, a resposta certa e o resultado. Deixe a resposta marcada, salve as preferências e baixe de novo. Se todas estavam marcadas, a atividade não é um destes jogos.',
  basicReport:
    'Tem notas, mas não respostas: é o relatório básico do Moodle, ou ninguém terminou uma rodada ou nível. Escolha “Relatório de interações”, marque abaixo dele as três caixas da questão, da resposta certa e do resultado, e baixe esse.',
  nobodyStarted: 'Ninguém nele começou a atividade ainda.',
  notAReport: 'Não é o relatório de interações do Moodle nem uma atividade feita aqui.',
  otherZip:
    'Está danificado, ou não é um arquivo Excel nem uma atividade feita aqui. Baixe de novo.',
  openDocument: 'Está no formato OpenDocument (ODS). Baixe o relatório em formato Excel ou texto.',
  damaged: 'A linha {row} está danificada ou incompleta. Baixe o relatório de novo.',
  tooLarge:
    'É grande demais: um relatório pode ter {megabytes} MB e {attempts} tentativas. Baixe um grupo de cada vez.',
};
