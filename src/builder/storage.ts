import { readDraft, type Draft } from './draft.js';

const KEY = 'tree-games-builder';

export function loadDraft(fresh: Draft): Draft {
  try {
    return readDraft(JSON.parse(localStorage.getItem(KEY) ?? 'null'), fresh);
  } catch {
    return fresh;
  }
}

/** False where the browser has no storage, or too little for the list. */
export function saveDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
