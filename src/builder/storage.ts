import { readDraft, type Draft } from './draft.js';

const KEY = 'tree-games-builder';

/** What this tab last read or wrote. Anything else in storage is another tab's newer work. */
let known: string | null = null;

export function loadDraft(fresh: Draft): Draft {
  try {
    known = localStorage.getItem(KEY);
    return readDraft(JSON.parse(known ?? 'null'), fresh);
  } catch {
    return fresh;
  }
}

export function hasNewerDraft(): boolean {
  try {
    const stored = localStorage.getItem(KEY);
    return stored !== null && stored !== known;
  } catch {
    return false;
  }
}

/** False where the browser has no storage, or too little for the list. */
export function saveDraft(draft: Draft): boolean {
  try {
    const text = JSON.stringify(draft);
    localStorage.setItem(KEY, text);
    known = text;
    return true;
  } catch {
    return false;
  }
}
