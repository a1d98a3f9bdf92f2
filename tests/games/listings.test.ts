import { describe, expect, test } from 'vitest';
import { check, dialectOf } from '../../interpreter/index.js';
import { EXAMPLES } from '../../programs/examples/index.js';
import { GAMES } from '../../programs/index.js';
import { withEmptyDisk } from '../setup/disks.js';
import { startOn } from '../setup/running.js';

const LONGEST_LINE = 160;

/** `{3 down}` is three keys, `{clr}` one. */
const keystrokes = (line: string) =>
  line.replace(/\{(?:(\d+) )?[^}]+\}/g, (_, count = '1') => '.'.repeat(Number(count))).length;

describe.each([...GAMES])('the listing of %s', (game, { listing }) => {
  const lines = listing.trimEnd().split('\n');

  test('is taken for the dialect that it is written in', () => {
    expect(dialectOf(listing).name === 'bally').toBe(game.startsWith('bally-'));
  });

  test('has no findings', () => {
    expect(check(listing)).toEqual([]);
  });

  test('has no line too long to type on a real C128', () => {
    expect(lines.filter((line) => keystrokes(line) > LONGEST_LINE)).toEqual([]);
  });

  test('has its lines in order, each number once', () => {
    const numbers = lines.map((line) => parseInt(line));
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  });
});

test.each([...EXAMPLES])(
  'the example %s has no findings, and runs with no error or notice',
  (_, { listing }) => {
    const c128 = startOn(withEmptyDisk(), listing, '50\n');
    c128.run({ maxSeconds: 120 });
    expect([check(listing), c128.lastError, c128.notices]).toEqual([[], undefined, []]);
  },
);
