import type { Draft, Setup } from './draft.js';

/** One game's setup that something else took the place of. */
export interface EarlierWork {
  gameId: string;
  setup: Setup;
}

export const hasWork = ({ attributes, ...others }: Setup) =>
  Object.keys(attributes).length > 0 || Object.values(others).some(Boolean);

/** What `before` holds and `after` doesn't. Opening an export can replace the game that isn't on show. */
export function workLost(before: Draft | undefined, after: Draft): EarlierWork[] {
  const isSame = (one: Setup, other?: Setup) =>
    one === other || JSON.stringify(one) === JSON.stringify(other);
  return Object.entries(before?.setups ?? {})
    .filter(([gameId, setup]) => hasWork(setup) && !isSame(setup, after.setups[gameId]))
    .map(([gameId, setup]) => ({ gameId, setup }));
}
