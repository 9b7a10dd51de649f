import { solve } from '../../../src/entries/engine.js';
import {
  gate,
  levelOf,
  makeMove,
  next,
  part,
  playRound,
  shownWords,
  start,
  typeAnswers,
  winLevel,
} from './players.js';

const barButton = (game, place) => game.locator('.top-bar button').nth(place);

/** Replaces all of a game's settings but its theme and language, and waits for its menu. */
async function setUp(game, settings) {
  await game.evaluate((element, attributes) => {
    for (const name of element.getAttributeNames()) {
      if (name !== 'theme' && name !== 'lang') element.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return new Promise((resolve) => {
      for (const type of ['game-ready', 'game-error']) element.addEventListener(type, resolve);
    });
  }, settings);
}

/** Each tour calls `look(name)` on every screen of its game. */
export const TOURS = {
  async 'logic-tree'(game, look) {
    await setUp(game, { seed: 'tour', stages: 4 });
    await look('menu');
    await start(game);
    await look('tutorial');
    await winLevel(game);
    await look('tutorial-won');
    await next(game);
    await part(game, 'skip').click();
    await look('first-level');
    await barButton(game, -1).click();
    await look('manual');
    await game.locator('.actions button').click();
    for (let level = 1; level <= 3; level++) {
      await winLevel(game);
      await next(game);
    }
    await part(game, 'pin').click();
    await look('pinning');
    await part(game, 'pin').click();
    await part(game, 'hint').click();
    await winLevel(game);
    await look('won');
    await next(game);
    await look('summary');

    await setUp(game, { seed: 'tour', nodes: 13, growth: 50, tutorial: 'off' });
    await start(game);
    await makeMove(game, solve(await levelOf(game)).moves[0]);
    await part(game, 'hint').click();
    await look('hint');
    const panelButton = game.locator('[aria-controls="panel"]');
    if (await panelButton.isVisible()) await panelButton.click();
    await gate(game, 1).focus();
    await look('panel');
    await part(game, 'skip').click();
    await look('skipped');
    await next(game);
    await look('large');

    const level = {
      title: 'De Morgan',
      text: 'Make both inputs false.',
      nodes: [
        { type: 'or', left: 1, right: 2, not: true },
        { type: 'source', on: false },
        { type: 'or', left: 3, right: 4, switchable: true },
        { type: 'source', on: true },
        { type: 'source', on: false },
      ],
    };
    await setUp(game, { levels: JSON.stringify(level) });
    await game.evaluate((element) => (element.state = 'damaged'));
    await look('notice');
    await start(game);
    await look('own-level');
    await setUp(game, { levels: '1 and (0 or' });
    await look('error');
  },

  async 'trie-memory'(game, look) {
    await setUp(game, { seed: 'tour' });
    await look('menu');
    await setUp(game, { seed: 'tour', stages: 3, 'show-time': 600 });
    await start(game);
    await look('words');
    const words = await shownWords(game);
    await barButton(game, -1).click();
    await look('manual');
    await game.locator('.actions button').click();
    await part(game, 'memorised').click();
    await typeAnswers(game, words.slice(0, 4));
    await look('stack');
    await typeAnswers(game, [`${words[4].slice(0, -1)}x`, 'zebra']);
    await part(game, 'check').click();
    await look('result');
    await next(game);
    await playRound(game, 2);
    await look('game-over');
    await next(game);
    await look('summary');

    const long = [
      'otorrinolaringologista;médico de ouvido, nariz e garganta',
      'paralelepípedo;pedra de calçamento',
      'paraquedista;salta de aviões',
      'guarda-chuva;protege da chuva',
      'água;bebida',
      'guardanapo;fica na mesa',
    ];
    await setUp(game, {
      seed: 'tour',
      words: long.join('\n'),
      'words-lang': 'pt',
      'show-time': 'off',
    });
    await start(game);
    await look('long-words');
    await part(game, 'memorised').click();
    await typeAnswers(game, [
      'otorrinolaringologista, agua, paraquedista, guarda-chuva, guardanapo, paralelo',
    ]);
    await part(game, 'check').click();
    await look('long-result');
    await setUp(game, { 'words-url': '/missing.txt' });
    await look('error');
  },
};

/** Waits for the animations that end by themselves within a few seconds. */
export const settle = (game) =>
  game.evaluate((element) =>
    Promise.allSettled(
      element.shadowRoot
        .getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime < 5000)
        .map((animation) => animation.finished),
    ).then(() => {}),
  );
