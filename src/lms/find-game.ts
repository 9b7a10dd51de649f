import type { GameEventDetails, GameMembers } from '../core/contract.js';

export type Game = HTMLElement & GameMembers & { readonly runs?: number | null };

/** Games are known by their shape, so a new kind of game needs no change here. */
const isGame = (node: unknown): node is Game =>
  node instanceof HTMLElement &&
  node.localName.endsWith('-game') &&
  'restart' in node &&
  'state' in node;

const firstGame = () => [...document.querySelectorAll('*')].find(isGame);

/**
 * Calls `connect` once with the page's first game. The games' script may run after this one and a
 * placeholder may get its element later, but every game announces itself before it can be played.
 */
export function withFirstGame(connect: (game: Game) => void): void {
  const present = firstGame();
  if (present) return connect(present);

  const announcements = ['game-ready', 'game-error'];
  const onAnnouncement = (event: Event) => {
    // The first to be ready need not be the first on the page. Only the path shows a shadow root's.
    const game = firstGame() ?? event.composedPath().find(isGame);
    if (!game) return;
    for (const type of announcements) window.removeEventListener(type, onAnnouncement, true);
    connect(game);
  };
  for (const type of announcements) window.addEventListener(type, onAnnouncement, true);
}

export function onGameEvent<Type extends keyof GameEventDetails>(
  game: Game,
  type: Type,
  listener: (detail: GameEventDetails[Type]) => void,
): void {
  const target: EventTarget = game;
  target.addEventListener(type, (event) =>
    listener((event as CustomEvent<GameEventDetails[Type]>).detail),
  );
}
