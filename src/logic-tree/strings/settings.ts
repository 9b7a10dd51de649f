import { phrase } from '../../core/phrase.js';

export const title = phrase({ en: 'Logic tree', pt: 'Árvore lógica', es: 'Árbol lógico' });
export const featureList = phrase({
  en: 'any of “not hidden pins”, or “none”',
  pt: 'qualquer combinação de “not hidden pins”, ou “none”',
  es: 'cualquier combinación de «not hidden pins», o «none»',
});
export const tooFewLevels = phrase({
  en: 'The setting stages is {stages}, with only {count} {count:level|levels}. Lower it or add levels.',
  pt: 'A configuração stages é {stages}, com só {count} {count:nível|níveis}. Diminua o valor ou adicione níveis.',
  es: 'El ajuste stages es {stages}, con solo {count} {count:nivel|niveles}. Reduce el valor o añade niveles.',
});
