import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import * as testing from '../../interpreter/testing/index.js';
import { temporaryFolders } from '../setup/folders.js';
import { aboutToRun } from '../setup/running.js';

function run(listing: string) {
  const c128 = new C128();
  c128.load(listing);
  c128.type('scnclr:run\n');
  c128.run({ maxSeconds: 30 });
  return { state: c128.state, error: c128.lastError?.message, screen: c128.screenText() };
}

describe('generated programs', () => {
  const listings = fc.sample(testing.programs(), 400);
  const outcomes = listings.slice(0, 100).map(run);

  test('end by themselves, most of them having printed something and met no error', () => {
    expect(outcomes.filter(({ state }) => state !== 'ready')).toEqual([]);
    const finished = outcomes.filter(({ error, screen }) => !error && screen.trim() !== 'READY.');
    expect(finished.length).toBeGreaterThan(50);
  });

  test('reach their end about three times in four, as the manual says', () => {
    const share = outcomes.filter(({ error }) => !error).length / outcomes.length;
    expect(Math.abs(share - 0.75)).toBeLessThan(0.15);
  });

  test('meet errors of several kinds', () => {
    expect(new Set(outcomes.flatMap(({ error }) => error ?? [])).size).toBeGreaterThan(2);
  });

  test('have lines short enough to type', () => {
    expect(listings.flatMap((listing) => listing.split('\n')).filter((line) => line.length > 150)).toEqual(
      [],
    );
  });

  test('use the whole of the language that computes and prints', () => {
    const keywords = `abs and asc atn begin bend char chr$ color cos data dec def dim do else end err$ exit exp fn for
      gosub goto hex$ if instr int left$ len let log loop mid$ next not on or pos print pudef read rem restore resume
      return right$ rnd sgn sin spc sqr step str$ tab tan then to trap until using val while window xor`;
    const used = new Set(
      listings
        .join('\n')
        .replace(/".*?"/g, '')
        .match(/[a-z]+\$?/g),
    );
    expect(keywords.split(/\s+/).filter((keyword) => !used.has(keyword))).toEqual([]);
  });

  test('shrink to a few lines', () => {
    const property = fc.property(testing.programs(), (listing) => !listing.includes('gosub'));
    expect(fc.check(property).counterexample?.[0].split('\n').length).toBeLessThan(8);
  });
});

describe('generated BASIC 2.0 programs', () => {
  const listings = fc.sample(testing.programs({ dialect: 'basic2' }), 60);

  test("fit the C64's lines, and use no keyword of BASIC 7.0", () => {
    const lines = listings.flatMap((listing) => listing.replace(/\{.*?\}/g, '.').split('\n'));
    const basic7 =
      /\b(begin|char|color|dec|do|else|err|hex|instr|pudef|rclr|rwindow|trap|using|window|xor)\b/;
    expect(lines.filter((line) => line.length > 79 || basic7.test(line.replace(/".*?"/g, '')))).toEqual([]);
  });

  test('are refused for a dialect that there is no generator for', () => {
    expect(() => testing.programs({ dialect: 'bally' as never })).toThrow(
      'must be basic7 or basic2, not "bally"',
    );
  });
});

test.each([
  ['numeric', 'a', testing.numericExpressions()],
  ['string', 'a$', testing.stringExpressions()],
])('%s expressions are well formed and of their type', (_, variable, expressions) => {
  const property = fc.property(expressions, (expression) => {
    expect(['SYNTAX', 'TYPE MISMATCH']).not.toContain(run(`10 ${variable}=${expression}`).error);
  });
  fc.assert(property, { numRuns: 40 });
});

test('GETKEY reads each keystroke as one key', () => {
  const c128 = aboutToRun('10 getkey k$:poke 2816,asc(k$):goto 10');
  const property = fc.property(testing.keystrokes(), (key) => {
    c128.type(key);
    c128.run();
    expect([c128.peek(2816)]).toEqual([...key]);
  });
  fc.assert(property);
});

describe('the example in the manual', () => {
  const [, example] = /```js\n(import .*?)```/s.exec(readFileSync('docs/property-testing.md', 'utf8')) ?? [];
  const modules = {
    basic128: 'interpreter/index.ts',
    'basic128/testing': 'interpreter/testing/index.ts',
    'fast-check': 'node_modules/fast-check/lib/fast-check.js',
  };

  const newFolder = temporaryFolders();

  async function runModule(source: string) {
    const located = Object.entries(modules).reduce(
      (text, [name, path]) => text.replace(`'${name}'`, JSON.stringify(resolve(path))),
      source,
    );
    await import(join(newFolder({ 'example.ts': located }), 'example.ts'));
  }

  test('passes', () => runModule(example));

  test('finds the reply that breaks the program once line 30 is gone', async () => {
    await expect(runModule(example.replace(/^ *30 .*\n/m, ''))).rejects.toThrow('Counterexample: [[""]]');
  });
});
