import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { Petscii } from '../../machine/c128/petscii.js';
import { peekWord, TEXT_END_POINTER, TEXT_START } from '../setup/memory.js';

/** A counterexample is shown as a listing, not as one string full of escapes. */
const listings = programs().map((listing) => ({ listing, [fc.toStringMethod]: () => `\n${listing}\n` }));

const lineNumbers = (listing: string) => listing.split('\n').map((line) => parseInt(line));

function loaded(listing: string): C128 {
  const c128 = new C128();
  c128.load(listing);
  return c128;
}

function enter(c128: C128, ...keys: (string | number)[]) {
  for (const key of keys) c128.type(typeof key === 'string' ? key : Uint8Array.of(key));
  c128.type('\n');
  expect(c128.run()).toBe('waiting');
}

function tokens(c128: C128): number[] {
  const end = peekWord(c128, TEXT_END_POINTER);
  return Array.from({ length: end - TEXT_START }, (_, at) => c128.peek(TEXT_START + at, 0));
}

function outcome(c128: C128) {
  enter(c128, Petscii.clear, 'run');
  const colours = c128.screenCells().map((row) => row.map(({ colour, reverse }) => colour + 16 * +reverse));
  return { error: c128.lastError, text: c128.screenText(), colours: colours.join(), ...c128.screenMode() };
}

test('a line that is listed, deleted and entered again from the screen has the same tokens', () => {
  const property = fc.property(listings, ({ listing }) => {
    const c128 = loaded(listing);
    const before = tokens(c128);
    const size = c128.program().length;
    for (const number of lineNumbers(listing)) {
      enter(c128, Petscii.clear, `list ${number}`);
      enter(c128, `${number}`);
      expect(c128.program().length).toBeLessThan(size);
      enter(c128, Petscii.home, Petscii.down, Petscii.down);
    }
    expect(tokens(c128)).toEqual(before);
  });
  fc.assert(property, { numRuns: 40 });
});

/** Strings, remarks, DATA and keywords stay whole. Even the digits of a number may be parted. */
const PIECE = /^\d+|"[^"]*"|(?:rem|data) .*|(?:tab|spc)\(|x or|[a-z]+\$?|\S/g;

/** Takes out all the spaces, but for that in `x or`, and puts these gaps in by turns. */
function respaced(listing: string, gaps: number[]): string {
  const respace = (line: string) =>
    (line.match(PIECE) ?? []).map((piece, at) => (at ? ' '.repeat(gaps[at % gaps.length]) : '') + piece);
  return listing
    .split('\n')
    .map((line) => respace(line).join(''))
    .join('\n');
}

test('spaces between tokens change nothing', () => {
  const gaps = fc.array(fc.nat(1), { minLength: 1, maxLength: 5 });
  const property = fc.property(listings, gaps, ({ listing }, gaps) => {
    expect(outcome(loaded(respaced(listing, gaps)))).toEqual(outcome(loaded(listing)));
  });
  fc.assert(property, { numRuns: 50 });
});

test('after RENUMBER a program shows the same screen, or fails in the same line under its new number', () => {
  const [firsts, steps] = [fc.integer({ min: 1, max: 30000 }), fc.integer({ min: 1, max: 100 })];
  let failures = 0;
  const property = fc.property(listings, firsts, steps, ({ listing }, first, step) => {
    // A line number of another length would move all that is printed after it.
    const withoutNumbers = listing.replace(';el:', ':');
    const renumbered = loaded(withoutNumbers);
    enter(renumbered, `renumber ${first},${step}`);
    expect(renumbered.lastError).toBeUndefined();
    expect(lineNumbers(renumbered.listing().trim())).toEqual(
      lineNumbers(listing).map((_, index) => first + step * index),
    );
    const [before, after] = [outcome(loaded(withoutNumbers)), outcome(renumbered)];
    if (!before.error) return void expect(after).toEqual(before);
    const line = first + step * lineNumbers(listing).findIndex((number) => number === before.error?.line);
    expect(after.error).toEqual({ ...before.error, line });
    failures += 1;
  });
  fc.assert(property, { numRuns: 70 });
  expect(failures).toBeGreaterThan(3);
});
