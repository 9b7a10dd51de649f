import { factsOf, type Language } from './language.js';

/**
 * One entry of the catalogues. In its text, `{name}` stands for a value, and `{count:move|moves}`
 * for the plural form that goes with the number `count`.
 */
export interface Phrase<English extends string = string> {
  readonly english: English;
  readonly translation: (language: Language) => string | undefined;
}

/** A phrase with its values, not yet put into a language. */
export interface Message {
  readonly phrase: Phrase;
  readonly values: Readonly<Record<string, Value>>;
}

export type Value = string | number | Message;

type Placeholder<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}:${string}` ? Name : Inside) | Placeholder<Rest>
  : never;

/** The values that a phrase's English text asks for, as an argument list. */
export type ValuesFor<English extends string> = [Placeholder<English>] extends [never]
  ? []
  : [values: Record<Placeholder<English>, Value>];

type Phrases<English> = English extends string
  ? Phrase<English>
  : { readonly [Key in keyof English]: Phrases<English[Key]> };

/** An English catalogue with a phrase in place of each text. `translated` finds another's. */
export function phrasesOf<English>(
  english: English,
  translated: (language: Language) => unknown,
): Phrases<English> {
  if (typeof english === 'string') return { english, translation: translated } as Phrases<English>;
  const entries = Object.entries(english as object).map(([key, inner]): [string, unknown] => [
    key,
    phrasesOf(inner, (language) => (translated(language) as Record<string, unknown>)?.[key]),
  ]);
  const phrases = Array.isArray(english)
    ? entries.map(([, phrase]) => phrase)
    : Object.fromEntries(entries);
  return phrases as Phrases<English>;
}

export const message = <English extends string>(
  phrase: Phrase<English>,
  ...[values]: ValuesFor<English>
): Message => ({ phrase, values: values ?? {} });

// Loading a locale's number data is slow on a cheap phone, and small whole numbers don't need it.
const formatNumber = (value: number, language: Language) =>
  Number.isInteger(value) && value < 1000
    ? String(value)
    : value.toLocaleString(language, { maximumFractionDigits: 1 });

const pluralRules: Record<Language, Intl.PluralRules> = {};

function pluralForm(count: number, written: string[], language: Language): string {
  const { rules, forms } = factsOf(language).plurals;
  const category = (pluralRules[language] ??= new Intl.PluralRules(rules)).select(count);
  return written[forms.indexOf(category)] ?? written.at(-1)!;
}

/** Keeps English, and its punctuation, in order among text that runs from right to left. */
const isolated = (english: string) => `\u2066${english}\u2069`;

/** Gives English where the language's catalogue lacks the phrase. */
export function translate({ phrase, values }: Message, language: Language): string {
  const translation = phrase.translation(language);
  const writtenIn = translation === undefined ? 'en' : language;
  const text = (translation ?? phrase.english).replace(
    /\{(\w+)(?::([^}]*))?\}/g,
    (_, name: string, forms: string | undefined) => {
      const value = values[name] ?? '';
      if (forms !== undefined) return pluralForm(Number(value), forms.split('|'), writtenIn);
      if (typeof value === 'number') return formatNumber(value, writtenIn);
      return typeof value === 'string' ? value : translate(value, language);
    },
  );
  return factsOf(writtenIn).direction === factsOf(language).direction ? text : isolated(text);
}

/** A function that puts phrases into one language. */
export const translator =
  (language: Language) =>
  <English extends string>(phrase: Phrase<English>, ...values: ValuesFor<English>) =>
    translate(message(phrase, ...values), language);

export type Translate = ReturnType<typeof translator>;
