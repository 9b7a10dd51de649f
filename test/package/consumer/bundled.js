import 'tree-games';
