import validation from '@learninglocker/xapi-validation';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toStatement } from '../../src/lms/xapi.js';
import { scoreWith } from './support/scores.js';

const warningsFor = validation.default ?? validation;
const actor = { mbox: 'mailto:student@example.org' };
const activityId = 'https://example.org/course/gates';
const statementFor = (fields) => toStatement(scoreWith(fields), { actor, activityId });

describe('toStatement', () => {
  it('is valid for any score and each kind of actor', () => {
    const fields = fc.record({
      scaled: fc.double({ min: 0, max: 1, noNaN: true }),
      durationMs: fc.double({ min: 0, max: 1e9, noNaN: true }),
      graded: fc.boolean(),
      completed: fc.boolean(),
      passed: fc.boolean(),
      seed: fc.string({ unit: 'grapheme' }),
      showTimeMs: fc.constantFrom(null, 10_000),
    });
    const actors = fc.constantFrom(
      actor,
      { objectType: 'Agent', account: { homePage: 'https://example.org', name: '42' } },
      { openid: 'https://example.org/id/42' },
      { mbox_sha1sum: 'a'.repeat(40) },
    );
    fc.assert(
      fc.property(fields, actors, (changed, player) => {
        const statement = toStatement(scoreWith(changed), { actor: player, activityId });
        expect(warningsFor(JSON.parse(JSON.stringify(statement)))).toEqual([]);
      }),
    );
  });

  it('is checked by a validator that does find faults', () => {
    expect(warningsFor(statementFor({ scaled: 2 }))).not.toEqual([]);
  });

  it.each([
    ['progressed', {}, undefined],
    ['passed', { completed: true, passed: true }, true],
    ['failed', { completed: true }, false],
    ['interacted', { graded: false, completed: true, passed: true }, true],
  ])('says %s for %o', (verb, fields, success) => {
    const statement = statementFor(fields);
    expect(statement.verb.id).toBe(`http://adlnet.gov/expapi/verbs/${verb}`);
    expect(statement.result.success).toBe(success);
  });

  it('has an id only where the host gives one', () => {
    const id = '0b1c7a52-6f0e-4d3a-9c58-2a7d1e4f8b63';
    const statement = toStatement(scoreWith(), { actor, activityId, id });
    expect([statement.id, warningsFor(statement)]).toEqual([id, []]);
    expect(statementFor({})).not.toHaveProperty('id');
  });

  it('carries the grade, the time and the whole score', () => {
    const { result, object } = statementFor({ scaled: 2 / 3 });
    expect(object.id).toBe(activityId);
    expect(result.score).toEqual({ scaled: 2 / 3, raw: 66.67, min: 0, max: 100 });
    expect(result.duration).toBe('PT12.35S');
    expect(Object.values(result.extensions)).toEqual([scoreWith({ scaled: 2 / 3 })]);
  });
});
