import { computed, signal } from '@preact/signals';
import type { ErrorCode } from '../core/contract.js';
import { InputError } from '../core/input-error.js';
import { attributeName } from '../core/options.js';
import { builderLanguages, handoverText, pageText } from '../languages/builder-text.js';
import { primaryCode } from '../languages/language.js';
import type { Message, Phrase, ValuesFor } from '../languages/phrase.js';
import { message, translate } from '../languages/phrase.js';
import { contentOf } from './activity.js';
import { checkContent, checkSettings } from './check.js';
import { activityOf, newDraft, withAttribute, withSetup, type Draft, type Setup } from './draft.js';
import { MAX_EXPORT_BYTES, readExportedText } from './exports/read-export.js';
import { fieldsFor, guideFor } from './guides/guides.js';
import { openActivity, openFile, type Opened } from './open-file.js';
import { loadDraft, saveDraft } from './storage.js';

const browserLanguage =
  navigator.languages.map(primaryCode).find((code) => builderLanguages().includes(code)) ?? 'en';

export const draft = signal(loadDraft(newDraft(browserLanguage)));
export const draftIsKept = signal(true);

/** The outcome of opening something. `before` is the draft that Undo brings back. */
export const notice = signal<{ report: Message; failed?: boolean; before?: Draft } | null>(null);

/** Counts the times that the whole form was replaced, when fields must forget what they showed. */
export const replacements = signal(0);

export const language = computed(() => draft.value.pageLanguage);
export const activity = computed(() => activityOf(draft.value));
export const game = computed(() => activity.value.game);
export const guide = computed(() => guideFor(game.value));
export const contentText = computed(() => contentOf(activity.value));
export const content = computed(() => checkContent(game.value, contentText.value));

/** The first field whose value can't be used. */
export const badField = computed(() =>
  fieldsFor(game.value).find(({ property, option }) => {
    const written = activity.value.attributes[attributeName(property)];
    return written !== undefined && (!written.trim() || option.parse(written) === undefined);
  }),
);

const settled = computed(() =>
  content.value.error || badField.value
    ? null
    : checkSettings(activity.value, content.value.parsed),
);

function reasonFor(code: ErrorCode) {
  const error = content.value.error ?? settled.value?.error;
  return error?.code === code ? error.reason : null;
}

export const contentProblem = computed(() => reasonFor('bad-content'));

/** Why settings that are each usable don't go with each other or with the content. */
export const mismatch = computed(() => reasonFor('bad-setting'));

export const caution = computed(() => {
  const settings = settled.value?.settings;
  return settings ? guide.value.caution(settings, content.value.parsed) : null;
});

/** Why nothing can be previewed or exported yet. */
export const problem = computed(
  () =>
    contentProblem.value ??
    (badField.value
      ? message(handoverText.fixField, { label: message(badField.value.label) })
      : mismatch.value),
);

export const sayMessage = (said: Message) => translate(said, language.value);
export const say = <English extends string>(said: Phrase<English>, ...values: ValuesFor<English>) =>
  sayMessage(message(said, ...values));

function store(next: Draft) {
  draft.value = next;
  draftIsKept.value = saveDraft(next);
}

/** A later edit ends the offer to undo, which would take that edit away too. */
function edit(next: Draft) {
  notice.value = null;
  store(next);
}

export const change = (changes: Partial<Draft>) => edit({ ...draft.value, ...changes });
export const changeSetup = (changes: Partial<Setup>) => edit(withSetup(draft.value, changes));
export const setTitle = (title: string) => changeSetup({ title });
export const setAttribute = (name: string, value: string | null) =>
  edit(withAttribute(draft.value, name, value));

/** Replaces the teacher's work in a way that Undo takes back. */
export function replace({ draft: next, report }: Opened) {
  notice.value = { report, before: draft.value };
  replacements.value++;
  store(next);
}

export function undo(before: Draft) {
  replacements.value++;
  edit(before);
}

export const startOver = () =>
  replace({
    draft: withSetup(draft.value, { title: '', attributes: {}, editor: undefined }),
    report: message(pageText.cleared),
  });

function refuse(name: string, cause: Message) {
  notice.value = { report: message(pageText.notOpened, { name, cause }), failed: true };
}

export async function openChosenFile(file: File) {
  if (file.size > MAX_EXPORT_BYTES) return refuse(file.name, message(pageText.tooLarge));
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return refuse(file.name, message(pageText.unreadable));
  try {
    replace(openFile(draft.value, file.name, new Uint8Array(buffer)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(file.name, error.reason);
  }
}

/** Opens pasted text if it is a snippet or a link that the builder gave, and says whether it was. */
export function openPastedText(pasted: string): boolean {
  try {
    const exported = readExportedText(pasted);
    if (exported) replace(openActivity(draft.value, exported));
    return exported !== undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notice.value = { report: error.reason, failed: true };
    return true;
  }
}
