import { writeFileSync } from 'node:fs';
import { importSource } from './import-source.mjs';

const { h5pType } = await importSource('entries/h5p-type.ts');
writeFileSync('dist/tree-games.h5p', h5pType);
