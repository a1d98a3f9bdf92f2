import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { readCases } from '../conformance/case-file.js';
import { between, runs } from '../property/whole-machine.js';
import { pokeBytes, pokeWord } from '../setup/memory.js';
import { restored } from '../setup/running.js';

const WEDGE = 4864;
const ENDLESS = [0x4c, 0x00, 0x13];

function typed(c128: C128, keys: string) {
  c128.type(`${keys}\n`);
  return c128.run({ maxSeconds: 0.5 });
}

function withWedge(code: number[], listing: string) {
  const c128 = new C128();
  c128.load(listing);
  pokeBytes(c128, WEDGE, code);
  return c128;
}

const hook = (vector: number, address = WEDGE) =>
  `poke ${vector},${address & 255}:poke ${vector + 1},${address >> 8}`;

/** Line 20 turns FAST into a token that BASIC does not know. */
const FOREIGN = '10 fast\n20 poke 7174,40';

test.each([
  [768, 'print'],
  [770, 'print'],
  [772, 'print'],
  [780, 'print'],
  [774, 'list'],
  [782, 'run 20\nlist'],
  [784, 'run 20\nrun'],
  [776, 'run'],
])('an endless wedge at %i is ended by maxSeconds, and then by RESTORE', (vector, command) => {
  const c128 = withWedge(ENDLESS, FOREIGN);
  pokeWord(c128, vector, WEDGE);
  expect(typed(c128, command)).toBe('timeout');
  c128.pressRestore();
  expect(typed(c128, 'print 6*7')).toBe('waiting');
  expect(c128.screenText()).toContain(' 42');
});

test('RESTORE takes out an endless patch in CHRGET, and says so', () => {
  const c128 = withWedge(ENDLESS, '10 rem');
  pokeBytes(c128, 896, ENDLESS);
  expect(typed(c128, 'print')).toBe('timeout');
  c128.pressRestore();
  typed(c128, 'print 6*7');
  expect(c128.screenText()).toContain(' 42');
  expect(c128.notices).toEqual([expect.stringContaining('were reset')]);
});

test('RESTORE leaves a wedge that works in its place', () => {
  const c128 = withWedge([0xe6, 250, 0x4c, 0x3f, 0x4d], `10 ${hook(768)}:do:loop`);
  typed(c128, 'run');
  c128.pressRestore();
  typed(c128, 'print');
  expect([c128.peek(250), c128.notices]).toEqual([1, []]);
});

test('the STOP key is heeded while a slow wedge takes most of the time', () => {
  const delay = [0xa0, 40, 0xca, 0xd0, 0xfd, 0x88, 0xd0, 0xfa, 0x4c, 0xa2, 0x4a];
  const c128 = withWedge(delay, '10 goto 10');
  pokeWord(c128, 776, WEDGE);
  typed(c128, 'run');
  c128.pressStop();
  c128.run({ maxSeconds: 0.5 });
  expect(c128.screenText()).toContain('BREAK IN 10');
});

test.each([
  [768, 'print'],
  [770, 'print'],
  [772, 'print'],
  [774, 'list'],
  [776, 'run'],
  [780, 'print'],
])(
  'a POKE that points %i at nothing in the ROM gives a notice, and the prompt still works',
  (vector, command) => {
    const c128 = withWedge([], '10 rem');
    typed(c128, `poke ${vector + 1},96`);
    typed(c128, command);
    expect(c128.notices[0]).toContain('is in the ROM');
    typed(c128, 'print 6*7');
    expect(c128.screenText()).toContain(' 42');
  },
);

test('slicing and snapshots change nothing in the middle of a wedge', () => {
  const scripts = readCases('tests/conformance/cases/wedges.txt')
    .map(({ lines }) => lines.map(({ text }) => text))
    .map((lines) => ({
      listing: lines.filter((line) => /^\d/.test(line)).join('\n'),
      keys: lines.flatMap((line) => (line.startsWith('> ') ? [`${line.slice(2)}\n`] : [])).join(''),
    }))
    .filter(({ listing }) => listing.includes('sys 4864'));
  fc.assert(
    fc.property(fc.constantFrom(...scripts), between(20, 60), ({ listing, keys }, slices) => {
      const whole = new C128();
      whole.load(listing);
      whole.type(keys);
      while (whole.peek(WEDGE) === 0 || whole.currentLine === 1) whole.advance(1 / 64);
      const sliced = restored(whole.snapshot());
      for (let slice = 1; slice <= slices; slice += 1) {
        sliced.advance(1 / 128);
        if (slice % 4 === 0) sliced.restore(sliced.snapshot());
      }
      whole.advance(slices / 128);
      expect(Buffer.compare(sliced.snapshot(), whole.snapshot())).toBe(0);
    }),
    runs(12),
  );
});

test.each([768, 770, 772, 774, 776, 780, 782, 784])(
  'a snapshot taken inside a slow wedge at %i runs on to the same state',
  (vector) => {
    const original = withWedge([], FOREIGN);
    const standard = [original.peek(vector), original.peek(vector + 1)];
    // It counts in 251 for some 16,000 cycles, and passes on with its flags and registers as they were.
    const slow = [0x08, 0xe6, 251, 0xd0, 0xfc, 0x48, 0xe6, 252, 0xa5, 252, 0x29, 7, 0xc9, 1];
    pokeBytes(original, WEDGE, [...slow, 0x68, 0xb0, 0xf0, 0x28, 0x4c, ...standard]);
    pokeWord(original, vector, WEDGE);
    original.type('run 20\nlist\nrun\n');
    for (let slice = 0; slice < 2000 && original.peek(251) === 0; slice += 1) original.advance(1 / 1024);
    expect(original.peek(251)).not.toBe(0);
    const copy = restored(original.snapshot());
    original.advance(2);
    for (let slice = 0; slice < 128; slice += 1) copy.advance(1 / 64);
    expect(copy.screenText()).toContain('?SYNTAX ERROR IN 10');
    expect(Buffer.compare(copy.snapshot(), original.snapshot())).toBe(0);
  },
);
