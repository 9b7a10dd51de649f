import type { GameDefinition } from '../core/definition.js';
import { fieldsOf } from '../core/fields.js';
import { games } from '../games.js';
import { supportedLanguage, type Language } from '../languages/language.js';
import { declaredAttributes, gameNamed } from '../play/query.js';
import { contentUrlAttribute, type Activity } from './activity.js';

export const FORMATS = ['scorm', 'file', 'moodle', 'html', 'link'] as const;
export type Format = (typeof FORMATS)[number];

export interface Setup extends Pick<Activity, 'title' | 'attributes'> {
  /** Plain JSON that the game's editor keeps beside the content, and checks when it reads it. */
  editor?: unknown;
}

/** Everything on the builder's page that survives a reload. */
export interface Draft {
  gameId: string;
  /** By game, so that a look at the other game loses nothing. */
  setups: Readonly<Record<string, Setup>>;
  pageLanguage: Language;
  /** `null` until the teacher chooses one, while it follows the page's. */
  gameLanguage: Language | null;
  format: Format;
  scriptAddress: string;
  playAddress: string;
}

/** Most teachers come with a list of words. */
const FIRST_GAME = 'trie-memory';

export const newDraft = (pageLanguage: Language): Draft => ({
  gameId: FIRST_GAME,
  setups: {},
  pageLanguage,
  gameLanguage: null,
  format: 'scorm',
  scriptAddress: '',
  playAddress: '',
});

export const setupOf = (draft: Draft): Setup =>
  draft.setups[draft.gameId] ?? { title: '', attributes: {} };

export function activityOf(draft: Draft): Activity {
  const { title, attributes } = setupOf(draft);
  const language = draft.gameLanguage ?? draft.pageLanguage;
  return { game: gameNamed(draft.gameId)!, language, title, attributes };
}

export function withSetup(draft: Draft, changes: Partial<Setup>): Draft {
  const setup = { ...setupOf(draft), ...changes };
  return { ...draft, setups: { ...draft.setups, [draft.gameId]: setup } };
}

/** `null` returns the attribute to its default. */
export function withAttribute(draft: Draft, name: string, value: string | null): Draft {
  const attributes = { ...activityOf(draft).attributes };
  if (value === null) delete attributes[name];
  else attributes[name] = value;
  return withSetup(draft, { attributes });
}

/** The builder puts content in its exports, so it has no use for a content address. */
export function withActivity(draft: Draft, { game, language, title, attributes }: Activity): Draft {
  const opened = { ...draft, gameId: game.id, gameLanguage: language };
  return withAttribute(
    withSetup(opened, { title, attributes, editor: undefined }),
    contentUrlAttribute(game),
    null,
  );
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : null);

function readSetup(game: GameDefinition, stored: unknown): Setup {
  const { title, attributes, editor } = fieldsOf(stored);
  return {
    title: textOf(title) ?? '',
    attributes: declaredAttributes(game, (name) => textOf(fieldsOf(attributes)[name])),
    editor,
  };
}

/** Takes what is usable from a stored draft, which another release may have written. */
export function readDraft(stored: unknown, fresh: Draft): Draft {
  const fields = fieldsOf(stored);
  const language = (name: string) => supportedLanguage(textOf(fields[name]) ?? '');
  return {
    gameId: gameNamed(textOf(fields.gameId))?.id ?? fresh.gameId,
    setups: Object.fromEntries(
      games.map((game) => [game.id, readSetup(game, fieldsOf(fields.setups)[game.id])]),
    ),
    pageLanguage: language('pageLanguage') ?? fresh.pageLanguage,
    gameLanguage: language('gameLanguage') ?? null,
    format: FORMATS.find((format) => format === fields.format) ?? fresh.format,
    scriptAddress: textOf(fields.scriptAddress) ?? '',
    playAddress: textOf(fields.playAddress) ?? '',
  };
}
