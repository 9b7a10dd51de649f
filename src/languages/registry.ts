import type * as english from './en/index.js';

export interface LanguageFacts {
  /** What the language calls itself. */
  readonly name: string;
  /** For the `lang` attribute, by which a screen reader picks its voice. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly plurals: {
    /** The locale whose `Intl.PluralRules` apply. */
    readonly rules: string;
    /** In the order in which `{count:…|…}` gives them. The last serves for any other. */
    readonly forms: readonly Intl.LDMLPluralRule[];
  };
}

/** The English catalogue's shape, in which any key may be left out. */
type Translated<English> = English extends string
  ? string
  : { readonly [Key in keyof English]?: Translated<English[Key]> };

export type GameCatalogue = Translated<typeof english.games>;
export type HostCatalogue = Translated<typeof english.hosts>;
export type BuilderCatalogue = Translated<typeof english.builder>;

/** By language code. Each language enters itself here and below, from its `index.ts`. */
export const languages: Record<string, LanguageFacts> = {
  en: {
    name: 'English',
    tag: 'en',
    direction: 'ltr',
    plurals: { rules: 'en', forms: ['one', 'other'] },
  },
};

// Three objects, so that a built file carries only the texts that it can show.
export const gameCatalogues: Record<string, GameCatalogue> = {};
export const hostCatalogues: Record<string, HostCatalogue> = {};
export const builderCatalogues: Record<string, BuilderCatalogue> = {};
