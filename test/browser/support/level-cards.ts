/** A level's card in the builder, counted from 1, in any language. */
export const levelCard = (page, number) => page.locator('.level-card').nth(number - 1);

export const circuitBox = (page, number) => levelCard(page, number).locator('textarea').first();

/** Pastes lines of notation, or JSON, in the first card. Each level gets a card of its own. */
export const enterCircuits = (page, text) => circuitBox(page, 1).fill(text);

export const circuitsOn = (page) =>
  page.locator('.level-card .notation').evaluateAll((boxes) => boxes.map(({ value }) => value));
