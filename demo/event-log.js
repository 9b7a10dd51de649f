const MOST_ENTRIES = 100;

// The events bubble, so one listener on the document hears every game.
for (const type of ['game-ready', 'game-score', 'game-save', 'game-error']) {
  document.addEventListener(type, ({ detail }) => {
    const log = document.querySelector('#log');
    const entry = document.createElement('li');
    entry.append(Object.assign(document.createElement('b'), { textContent: type }));
    entry.append(` ${JSON.stringify(detail)}`);
    log.prepend(entry);
    log.children[MOST_ENTRIES]?.remove();
  });
}
