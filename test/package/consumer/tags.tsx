export const grades: number[] = [];

export const right = [
  <logic-tree-game id="gates" lang="pt" nodes={9} pass-mark="70" hints="off" tutorial={false} />,
  <logic-tree-game ref={(game) => void game?.currentLevel} passMark={70} seed={undefined} />,
  <trie-memory-game words={['oak', { word: 'elm', clue: 'A tree' }]} show-time={20} state="" />,
  <trie-memory-game words-url="a.csv" ongame-score={({ detail }) => grades.push(detail.scaled)} />,
];

export const wrong = [
  <logic-tree-game nodes="nine" />, // TS2322
  <logic-tree-game words="oak" />, // TS2322
  <trie-memory-game theme="pink" />, // TS2322
  <trie-memory-game ongame-ready={({ detail }) => detail.scaled} />, // TS2339
];
