export const barButton = (game, place) => game.locator('.top-bar button').nth(place);

/** Replaces all of a game's settings but its theme and language, and waits for its menu. */
export async function setUp(game, settings) {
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
