import type { GameCatalogue } from '../../registry.js';

export const tables: GameCatalogue['tables'] = {
  tagline: 'Decifre circuitos e suas tabelas-verdade.',
  table: 'Tabela-verdade. As setas para cima e para baixo escolhem uma linha.',
  differs: 'difere',
  fill: {
    goal: 'Deduza a lâmpada em cada linha e marque 1 ou 0. Uma errada anula uma certa.',
    lesson:
      'Cada linha liga as torres: 1 é acesa. A porta E precisa das duas. Toque na caixa uma vez para 1 e duas para 0; depois, Conferir.',
    filled: '{filled} de {count} linhas',
    outputColumn: 'Saída',
    yoursColumn: 'A sua',
    empty: 'vazia',
    fromHint: 'dada por uma dica',
    output: 'Saída para {row}: {value}',
    takeHint: 'Dica −1',
    hint: '{row} dá {value}: siga os fios. Esta linha não conta.',
    clear: 'Apagar',
    check: 'Conferir',
    trace: 'Escolha uma linha para ver o caminho.',
    right: 'Certas: {rowsRight} de {count}',
    wrong: '{count} {count:errada|erradas}',
    yoursAlone: 'a sua, {yours}',
    row: 'a sua, {yours}; saída {output}',
  },
  match: {
    goal: 'Alterne as portas verdes até a coluna da lâmpada igualar a da bandeira.',
    lesson:
      'As linhas com ≠ erram o alvo. Escolha uma para acender os fios, sem custo. Depois alterne a porta verde para corrigi-las.',
    circuitColumn: 'Agora',
    goalColumn: 'Alvo',
    row: 'agora {output}, alvo {goal}',
    differing: '{count} {count:linha difere|linhas diferem}',
    hint: '{gate}: mude para {type}. A linha {row} precisa disso.',
    won: 'Tabelas iguais!',
  },
  manual: {
    fill: {
      heading: 'Preencha a tabela',
      body: 'Escolher uma linha põe seus valores nas torres: 1 é verdadeiro e 0 é falso. Deduza se a lâmpada acende e toque na caixa da linha uma vez para 1 e duas para 0. Conferir encerra o nível.',
    },
    match: {
      heading: 'Iguale a tabela',
      body: 'Alterne as portas verdes entre E e OU até a coluna do circuito (a lâmpada) igualar o alvo (a bandeira) em todas as linhas. As que diferem levam ≠. Escolher uma linha é grátis e acende os fios.',
    },
    grade: {
      heading: 'A nota da tabela preenchida',
      body: 'Linhas certas menos linhas erradas, sobre o total de linhas. Uma linha vazia não conta. Pular dá nota 0.',
    },
    hints: {
      heading: 'Dicas na tabela a preencher',
      body: 'Uma dica preenche uma linha e acende seus fios. Essa linha não conta como certa nem errada.',
    },
    points: {
      heading: 'Pontos de uma tabela',
      body: 'Cada linha e cada porta vale 10, vezes a sua nota.',
    },
    keyboard:
      'As setas percorrem as portas ou as linhas, e Tab vai do circuito à tabela. Enter ou Espaço aciona. Na tabela a preencher, 0 e 1 marcam a linha e descem, e Delete a apaga.',
  },
};
