// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { checkContent } from '../../src/builder/check.js';
import { fieldsFor, guideFor } from '../../src/builder/guides/guides.js';
import { games } from '../../src/games.js';
import { builderLanguages } from '../../src/languages/builder-text.js';
import { translator } from '../../src/languages/phrase.js';

describe.each(games)('the builder’s guide to $id', (game) => {
  it.each(builderLanguages())('has an example in %s that the game takes', (language) => {
    const example = translator(language)(guideFor(game).content.example);
    const { parsed, error } = checkContent(game, example);
    expect(error).toBeNull();
    expect(guideFor(game).items(parsed, 50, language)).toHaveLength(example.split('\n').length);
  });

  it('words every option and every choice', () => {
    for (const { label, option, choices = {} } of fieldsFor(game)) {
      expect(translator('pt')(label)).not.toBe(label.english);
      if (option.kind === 'flag') continue;
      expect(Object.keys(choices)).toEqual(expect.arrayContaining([...(option.choices ?? [])]));
    }
  });

  it('offers only values that the options take', () => {
    const refused = fieldsFor(game).flatMap(({ option, choices = {}, own }) =>
      [...Object.keys(choices), own?.initial].filter(
        (value) => value && option.parse(value) === undefined,
      ),
    );
    expect(refused).toEqual([]);
  });
});
