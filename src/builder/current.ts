import { computed, signal } from '@preact/signals';
import { builderLanguages } from '../languages/builder-text.js';
import { primaryCode } from '../languages/language.js';
import { newDraft, setupOf } from './draft.js';
import { loadDraft } from './storage.js';

const browserLanguage =
  navigator.languages.map(primaryCode).find((code) => builderLanguages().includes(code)) ?? 'en';

/** Only the store writes it. It stands apart so that keepers, which the store reads, can read it. */
export const draft = signal(loadDraft(newDraft(browserLanguage)));
export const setup = computed(() => setupOf(draft.value));
