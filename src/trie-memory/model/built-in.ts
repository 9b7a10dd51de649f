import { supportedLanguage, type Language } from '../../core/phrase.js';
import { finish } from '../../core/steps.js';
import { en } from '../words/en.js';
import { es } from '../words/es.js';
import { pt } from '../words/pt.js';
import { indexWords, type WordBank } from './word-bank.js';

export const BUILT_IN_LISTS: Record<Language, string> = { en, pt, es };

const banks: Partial<Record<Language, WordBank>> = {};

export function builtInBank(tag: string): WordBank {
  const language = supportedLanguage(tag) ?? 'en';
  const words = () => BUILT_IN_LISTS[language].trim().split(/\s+/);
  return (banks[language] ??= finish(indexWords(words().map((word) => ({ word })))));
}
