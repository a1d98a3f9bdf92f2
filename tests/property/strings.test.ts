import fc from 'fast-check';
import { expect, test } from 'vitest';
import { peekWord } from '../setup/memory.js';
import { aboutToRun } from '../setup/running.js';
import { between, numbered, press, runs, upTo } from './whole-machine.js';
import { StringModel } from './models/strings.js';
import { DIMENSIONS, PLACES, step } from './strings-steps.js';

const VARIABLES_START = 1024;
const STRINGS_START = 53;
const STRINGS_END = 57;
const ARRAY_BYTES = 5 + 2 + 3 * 3 + (5 + 2 + 2 * 5) + (5 + 4 + 4 * 3);

/** Enough for every variable at its longest and the deepest expression, and hardly more. */
const room = between(290, 340);

function runIn(bytes: number, lines: string[]) {
  const end = VARIABLES_START + bytes;
  const shrink = `poke ${STRINGS_END},${end % 256}:poke ${STRINGS_END + 1},${end >> 8}:clr`;
  const c128 = aboutToRun(numbered([shrink, DIMENSIONS, ...lines], 10));
  c128.run();
  return c128;
}

test('strings keep their values across garbage collection, and FRE counts only what is alive', () => {
  fc.assert(
    fc.property(room, upTo(60, step), (bytes, steps) => {
      const model = new StringModel();
      for (const { meaning } of steps) meaning(model);

      const report = ['scnclr', ...PLACES.map((name) => `print "<";${name};">"`), 'print fre(1)'];
      const c128 = runIn(bytes, [...steps.map(({ text }) => text), ...report]);

      const rows = c128.screenText().split('\n', PLACES.length + 1);
      expect(c128.lastError).toBeUndefined();
      expect(rows.map((row) => row.trim())).toEqual([
        ...PLACES.map((name) => `<${model.get(name)}>`),
        `${bytes - ARRAY_BYTES - model.bytesUsed}`,
      ]);
    }),
    runs(25),
  );
});

test('the small string space is collected without being asked', () => {
  const c128 = runIn(340, []);
  const starts = Array.from({ length: 30 }, () => {
    press(c128, 'a$="abcdefghijkl"{return}');
    return peekWord(c128, STRINGS_START);
  });
  expect(c128.lastError).toBeUndefined();
  expect(starts.some((start, index) => start > starts[index - 1])).toBe(true);
});

test('a string in the middle of an expression survives a collection', () => {
  const word = fc.stringMatching(/^[a-z]{1,9}$/);
  fc.assert(
    fc.property(word, word, word, (first, second, garbage) => {
      const collectThenCopy = `left$("${second}",9+0*fre(1))`;
      const c128 = runIn(340, [`a$="${garbage}":a$=""`, `print "<"+"${first}"+${collectThenCopy}+">"`]);
      expect(c128.screenText()).toContain(`<${first}${second}>`.toUpperCase());
    }),
    runs(10),
  );
});
