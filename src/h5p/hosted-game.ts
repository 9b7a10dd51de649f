import type { GameEventDetails, GameMembers } from '../core/contract.js';
import { h5pReportText as text } from '../languages/host-text.js';
import { supportedLanguage } from '../languages/language.js';
import { translator } from '../languages/phrase.js';
import type { Dispatcher } from './core.js';
import { finishedRuns } from './finished-runs.js';
import {
  afterResuming,
  afterStage,
  EMPTY_LEDGER,
  KEPT_VERSION,
  readKept,
  type Ledger,
  type RunRecord,
} from './ledger.js';
import { readParams } from './params.js';
import { childrenOf, MAX_SCORE, percentOf, runEvent } from './statements.js';

type Game = HTMLElement & GameMembers & { passMark: number };

/** A host listens for statements only once its own page has loaded. */
const HOST_READY_MS = 3000;

/** Only what the element declares is set, since not every host filters the content. */
function createGame(params: unknown): Game {
  const { gameId, attribute } = readParams(params);
  const tag = `${gameId}-game`;
  const declared = customElements.get(tag) as { observedAttributes: string[] } | undefined;
  if (!declared) throw new Error(`H5P.TreeGames has no game "${gameId}".`);
  const game = document.createElement(tag) as Game;
  for (const name of declared.observedAttributes) {
    const value = attribute(name);
    if (value !== null) game.setAttribute(name, value);
  }
  // The browser's storage belongs to whoever used it last; only the host knows the student.
  game.setAttribute('save', 'off');
  return game;
}

/** One game in an H5P host. Gives the methods that the host calls on the instance. */
export function hostGame(instance: Dispatcher, params: unknown, previousState: unknown) {
  const game = createGame(params);
  const kept = readKept(previousState);
  const t = translator(supportedLanguage(game.lang) ?? 'en');
  const notice = Object.assign(document.createElement('div'), { className: 'tree-games-notice' });
  notice.setAttribute('role', 'alert');
  let ledger: Ledger = kept?.ledger ?? EMPTY_LEDGER;
  let hasState = kept !== null;
  let beingSent: RunRecord | undefined;

  const on = <Type extends keyof GameEventDetails>(
    type: Type,
    listener: (detail: GameEventDetails[Type]) => void,
  ) =>
    (game as EventTarget).addEventListener(type, (event) =>
      listener((event as CustomEvent<GameEventDetails[Type]>).detail),
    );

  function classRuns() {
    const seed = game.getAttribute('seed');
    const { statement } = instance.createXAPIEventTemplate('completed').data;
    return seed ? finishedRuns(statement, seed) : null;
  }

  /** A host posts each statement once and never says how it went, so none is sent offline. */
  function sendFinishedRuns() {
    const { unsent } = ledger;
    notice.textContent = unsent.length > 0 && !navigator.onLine ? t(text.offline) : '';
    if (!navigator.onLine) return;
    ledger = { ...ledger, unsent: [] };
    // Moodle asks `getXAPIData()` for the attempt while it handles the event.
    for (beingSent of unsent) instance.trigger(runEvent(instance, beingSent, game.passMark));
    beingSent = undefined;
  }

  game.state = kept?.state;
  on('game-ready', () => {
    if (!hasState) for (let run = classRuns()?.read() ?? 0; run > 0; run--) game.restart();
    ledger = afterResuming(ledger, game.score);
    setTimeout(sendFinishedRuns, HOST_READY_MS);
  });
  on('game-save', () => (hasState = true));
  on('game-score', (score) => {
    ledger = afterStage(ledger, score);
    if (score.graded && score.completed) classRuns()?.write(score.run);
    // After this verb H5P saves the state in a few seconds, and not at its next minute.
    else instance.triggerXAPI('progressed');
    sendFinishedRuns();
  });
  window.addEventListener('online', sendFinishedRuns);

  return {
    attach([container]: [HTMLElement]) {
      container.append(notice, game);
      new ResizeObserver(() => instance.trigger('resize')).observe(container);
      instance.setActivityStarted();
    },

    getCurrentState() {
      if (!hasState) return undefined;
      // H5P skips saving a state that it has saved before, though an attempt may since have wiped it.
      const savedAt = ledger.latest?.completed ? Date.now() : undefined;
      return { version: KEPT_VERSION, state: game.state, ledger, savedAt };
    },

    getAnswerGiven: () => ledger.latest !== null,
    getScore: () => percentOf(ledger.best?.scaled ?? 0),
    getMaxScore: () => MAX_SCORE,

    /** The game shows each solution as its stage ends, so there is none left to show. */
    showSolutions() {},

    resetTask() {
      ledger = { ...EMPTY_LEDGER, unsent: ledger.unsent };
      game.restart();
    },

    getXAPIData() {
      const run = beingSent ?? ledger.latest;
      const { statement } = runEvent(instance, run, game.passMark).data;
      return { statement, children: childrenOf(instance, run, t) };
    },
  };
}
