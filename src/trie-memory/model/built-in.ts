import { supportedLanguage, type Language } from '../../core/phrase.js';
import { finish } from '../../core/steps.js';
import { en } from '../words/en.js';
import { es } from '../words/es.js';
import { ptEs } from '../words/pt-es.js';
import { pt } from '../words/pt.js';
import { indexWords, type WordBank } from './word-bank.js';

const LISTS: Record<Language, string> = { en, pt: `${ptEs} ${pt}`, es: `${ptEs} ${es}` };

/** Raise this with any correction to a list, so that saved rounds, which hold indexes, start again. */
export const BUILT_IN_EDITION = 1;

const banks: Partial<Record<Language, WordBank>> = {};

export function builtInBank(tag: string): WordBank {
  const language = supportedLanguage(tag) ?? 'en';
  // Sorted, since the build stores them in another order than the source.
  const words = () => LISTS[language].trim().split(/\s+/).sort();
  return (banks[language] ??= finish(indexWords(words().map((word) => ({ word })))));
}
