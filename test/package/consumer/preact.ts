import 'tree-games/preact';
