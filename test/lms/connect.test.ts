import { describe, expect, it, vi } from 'vitest';
import { connectToHost } from '../../src/lms/connect.js';
import { findScormHost } from '../../src/lms/scorm/api.js';
import { fakeLms } from './support/fake-lms.js';
import { addGame, openPage } from './support/host-page.js';

describe('finding the SCORM API', () => {
  const findScormApi = (start) => findScormHost(start)?.api;
  const { api } = fakeLms();
  const frame = (parent, fields = {}) => {
    const window = { ...fields };
    return Object.assign(window, { parent: parent ?? window });
  };
  const foreign = (parent) =>
    Object.defineProperty(frame(parent), 'API', {
      get() {
        throw new Error('SecurityError');
      },
    });

  it('looks past frames from other origins', () => {
    expect(findScormApi(frame(foreign(frame(null, { API: api }))))).toBe(api);
  });

  it('looks above the opener', () => {
    const opener = foreign(frame(null, { API: api }));
    expect(findScormApi(frame(frame(null, { opener })))).toBe(api);
  });

  it('is not misled by another API or a closed opener', () => {
    expect(findScormApi(frame(null, { API: {}, opener: { parent: null } }))).toBeUndefined();
  });
});

describe('connecting', () => {
  function openInLms() {
    const lms = fakeLms({ 'cmi.suspend_data': 'kept' });
    openPage({ framed: true }).top.API = lms.api;
    return lms;
  }

  it('does nothing without a host', () => {
    openPage();
    const game = addGame();
    connectToHost();
    game.announce();
    expect(document.body.innerHTML).toBe('<iframe></iframe><any-game></any-game>');
    expect([game.state, vi.getTimerCount()]).toEqual(['left in this browser', 0]);
  });

  it('takes the first game on the page, whichever is ready first', () => {
    openInLms();
    connectToHost();
    document.body.append(document.createElement('unrelated-game'));
    const [first, second] = [addGame(), addGame()];
    second.announce();
    expect([first.state, second.state]).toEqual(['kept', 'left in this browser']);
  });

  it('finds a game in a shadow root', () => {
    openInLms();
    connectToHost();
    const game = addGame(document.body.attachShadow({ mode: 'open' }));
    game.announce();
    expect(game.state).toBe('kept');
  });

  it('starts one session when the script is loaded twice', () => {
    const lms = openInLms();
    connectToHost();
    connectToHost();
    expect(lms.count('initialize')).toBe(1);
  });
});
