import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toListing } from '../../interpreter/index.js';
import { peekWord, pokeWord, TEXT_START } from '../setup/memory.js';
import { aboutToRun, afterRun } from '../setup/running.js';

const LISTING = '10 print"one"\n20 print"two"\n30 print 1/0\n';
/** A line takes five bytes besides its text. */
const LINES = [TEXT_START, TEXT_START + 11, TEXT_START + 22];

test('a line that links to itself is listed once, while LIST goes round for ever', () => {
  const listing = '10 bank 0:poke 7169,1:poke 7170,28\n20 end\n';
  const c128 = afterRun(listing);
  expect(c128.listing().length).toBe(listing.length);
  expect(c128.listing()).toBe(listing);
  expect(toListing(c128.program())).toBe(listing);
  c128.type('list\n');
  expect(c128.run({ maxSeconds: 3 })).toBe('timeout');
  expect(c128.screenText()).not.toContain('20 END');
});

test('no link that points back or out of the program repeats a line, loses one or hides an error', () => {
  const link = fc.oneof(
    fc.constantFrom(...LINES),
    fc.integer({ min: 256, max: TEXT_START }),
    fc.integer({ min: TEXT_START + 40, max: 0xffff }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...LINES), link, (line, target) => {
      fc.pre(target <= line || !LINES.includes(target));
      const c128 = aboutToRun(LISTING);
      pokeWord(c128, line, target);
      c128.run();
      expect(c128.listing().slice(0, 200)).toBe(LISTING);
      expect(c128.place).toEqual({ line: 30, text: '30 print 1/0', from: 3, to: 12 });
    }),
    { numRuns: 40 },
  );
});

test('lines that overlap are not listed again', () => {
  const c128 = aboutToRun(`10 rem${'x'.repeat(4000)}`);
  for (let line = TEXT_START; line < TEXT_START + 3000; line += 2) pokeWord(c128, line, (line + 2) | 1);
  expect(c128.listing().length).toBeLessThan(4000 * '{shift-space}'.length);
});

test('an array whose bounds were poked shows no more elements than it has room for', () => {
  const c128 = afterRun('10 dim a(3),b(999)');
  pokeWord(c128, peekWord(c128, 49) + 5, 0xffff, 1);
  expect(c128.variables().map(({ value }) => (value as number[]).length)).toEqual([4, 1000]);
});
