import { batch, computed, signal } from '@preact/signals';
import type { ErrorCode } from '../core/contract.js';
import { attributeName } from '../core/options.js';
import { handoverText, pageText } from '../languages/builder-text.js';
import type { Message, Phrase, ValuesFor } from '../languages/phrase.js';
import { message, translate } from '../languages/phrase.js';
import { contentAttribute } from './activity.js';
import { checkSettings } from './check.js';
import { draft, setup } from './current.js';
import { activityOf, withAttribute, withSetup, type Draft, type Setup } from './draft.js';
import { hasWork, workLost, type EarlierWork } from './earlier-work.js';
import { fieldsFor, guideFor } from './guides/guides.js';
import { keeperFor } from './keeper.js';
import type { Opened } from './open-file.js';
import { hasNewerDraft, loadDraft, saveDraft } from './storage.js';

export { draft, setup };

export const draftIsKept = signal(true);

export interface Offer {
  label: Message;
  take(): void;
}

/** The outcome of opening or replacing something. */
interface Notice {
  report: Message;
  failed?: boolean;
  /** The draft that Undo brings back. */
  before?: Draft;
  /** What the teacher may choose to do about it. */
  offers?: Offer[];
}

export const notice = signal<Notice | null>(null);

/** Replaced work whose Undo is gone, the newest last. It lasts as long as the page. */
export const shelf = signal<readonly EarlierWork[]>([]);

/** Counts the times that the whole form was replaced, when fields must forget what they showed. */
export const replacements = signal(0);

export const language = computed(() => draft.value.pageLanguage);
const written = computed(() => activityOf(draft.value));
export const game = computed(() => written.value.game);
export const guide = computed(() => guideFor(game.value));
const kept = computed(() => keeperFor(game.value).settled.value);
export const suggested = computed(() => kept.value.suggested);

/** What is previewed and exported: the draft, with its content in the settled form. */
export const activity = computed(() => {
  const attributes = { ...written.value.attributes };
  for (const [name, value] of Object.entries(suggested.value))
    if (value) attributes[name] ??= value;
  if (kept.value.text) attributes[contentAttribute(game.value)] = kept.value.text;
  else delete attributes[contentAttribute(game.value)];
  return { ...written.value, attributes };
});

export const contentText = computed(() => kept.value.text);
export const content = computed(() => kept.value.checked);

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
  if (error?.code !== code) return null;
  return guide.value.reword?.(error.reason) ?? error.reason;
}

export const contentProblem = computed(() => reasonFor('bad-content'));

/** Why settings that are each usable don't go with each other or with the content. */
export const mismatch = computed(() => reasonFor('bad-setting'));

export const caution = computed(() => {
  const settings = settled.value?.settings;
  return settings ? guide.value.caution(settings, content.value.parsed) : null;
});

export const plan = computed(() => {
  const settings = settled.value?.settings;
  return settings ? guide.value.plan?.(settings, content.value.parsed) : null;
});

/** Why nothing can be previewed or exported yet. */
export const problem = computed(
  () =>
    kept.value.waitsFor ??
    contentProblem.value ??
    (badField.value
      ? message(handoverText.fixField, { label: message(badField.value.label) })
      : mismatch.value),
);

export const sayMessage = (said: Message) => translate(said, language.value);
export const say = <English extends string>(said: Phrase<English>, ...values: ValuesFor<English>) =>
  sayMessage(message(said, ...values));

/** Shows a notice. Work that the last one could have brought back goes on the shelf. */
export function tell(next: Notice | null) {
  shelf.value = [...shelf.value, ...workLost(notice.value?.before, draft.value)];
  notice.value = next;
}

/** Takes up what another tab has saved since, if anything, so that this one never writes over it. */
export function catchUp(): boolean {
  if (!hasNewerDraft()) return false;
  const mine = draft.value;
  const newer = loadDraft(mine);
  // Through a run of the other tab's edits, Undo still gives what was last made in this one.
  const isFollowing = notice.value?.report.phrase === pageText.fromOtherTab;
  const before = isFollowing ? notice.value?.before : mine;
  batch(() => {
    if (!isFollowing) tell({ report: message(pageText.fromOtherTab), before });
    replacements.value++;
    draft.value = newer;
    draftIsKept.value = true;
  });
  return true;
}

/** The one way to a new draft. `alongside` makes the changes that go with it. */
function store(next: Draft, alongside: () => void) {
  if (catchUp()) return;
  batch(() => {
    alongside();
    draft.value = next;
    draftIsKept.value = saveDraft(next);
  });
}

/** An edit to a game ends the offer to undo, which would take that edit away too. */
const edit = (next: Draft) =>
  store(next, () => {
    if (next.setups !== draft.value.setups || !notice.value?.before) tell(null);
  });

export const change = (changes: Partial<Draft>) => edit({ ...draft.value, ...changes });
export const changeSetup = (changes: Partial<Setup>) => edit(withSetup(draft.value, changes));
export const setTitle = (title: string) => changeSetup({ title });
export const setAttribute = (name: string, value: string | null) =>
  edit(withAttribute(draft.value, name, value));

/** Replaces the teacher's work in a way that Undo takes back. */
export const replace = ({ draft: next, report }: Opened) =>
  store(next, () => {
    tell({ report, before: draft.value });
    replacements.value++;
  });

export const undo = (before: Draft) =>
  store(before, () => {
    // The other tab's work is about to leave the storage, and this tab may be all that has it.
    if (notice.value?.report.phrase === pageText.fromOtherTab) {
      shelf.value = [...shelf.value, ...workLost(draft.value, before)];
    }
    notice.value = null;
    replacements.value++;
  });

/** Pressed again and again, it goes round all the work that was set aside. */
export function bringBack() {
  const earlier = shelf.value.at(-1);
  if (!earlier) return;
  const setups = { ...draft.value.setups, [earlier.gameId]: earlier.setup };
  store({ ...draft.value, gameId: earlier.gameId, setups }, () => {
    shelf.value = [...workLost(notice.value?.before, draft.value), ...shelf.value.slice(0, -1)];
    notice.value = { report: message(pageText.broughtBack), before: draft.value };
    replacements.value++;
  });
}

export function startOver() {
  // The second click of a double click must not take the place of the first one's Undo.
  if (!hasWork(setup.value)) return;
  const { gameId, setups } = draft.value;
  replace({
    draft: { ...draft.value, setups: { ...setups, [gameId]: { title: '', attributes: {} } } },
    report: message(pageText.cleared),
  });
}
