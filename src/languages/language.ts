import './list.js';
import { languages } from './registry.js';

/** The code of a language of the controls, such as `pt`. */
export type Language = string;

export const allLanguages = (): Language[] => Object.keys(languages);

export const factsOf = (language: Language) => languages[language]!;

/** The first part of a tag such as `pt-BR`, or of Moodle's `pt_br`. */
export const primaryCode = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0]!;

/** The language of the controls that a tag names, if there is one. */
export const supportedLanguage = (tag: string): Language | undefined =>
  allLanguages().find((language) => language === primaryCode(tag));
