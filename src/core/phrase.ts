export const LANGUAGES = ['en', 'pt', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * One piece of text in every language. `{name}` stands for a value, and `{count:move|moves}` for
 * the singular or plural that goes with the number `count`.
 */
export type Phrase<English extends string = string> = Readonly<Record<Language, string>> & {
  readonly en: English;
};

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

export const phrase = <const English extends string>(texts: Phrase<English>) => texts;

export const message = <English extends string>(
  text: Phrase<English>,
  ...[values]: ValuesFor<English>
): Message => ({ phrase: text, values: values ?? {} });

/** The supported language that a tag such as `pt-BR` names, if any. */
export function supportedLanguage(tag: string): Language | undefined {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary);
}

// Loading a locale's number data is slow on a cheap phone, and small whole numbers don't need it.
const formatNumber = (value: number, language: Language) =>
  Number.isInteger(value) && value < 1000
    ? String(value)
    : value.toLocaleString(language, { maximumFractionDigits: 1 });

/** The one place that looks inside a phrase. The build swaps it for a look-up in tables. */
function textOf(text: Phrase, language: Language): string {
  return text[language];
}

export function translate({ phrase: text, values }: Message, language: Language): string {
  return textOf(text, language).replace(
    /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, singular: string | undefined, plural: string) => {
      const value = values[name] ?? '';
      if (singular !== undefined) return value === 1 ? singular : plural;
      if (typeof value === 'number') return formatNumber(value, language);
      return typeof value === 'string' ? value : translate(value, language);
    },
  );
}
