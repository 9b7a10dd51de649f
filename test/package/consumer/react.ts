import 'tree-games/react';
