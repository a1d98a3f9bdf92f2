import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASIC_7_ADDRESSES, CALCULATING } from '../../interpreter/commodore/rom-entries/addresses.js';
import { C128, type Mode } from '../../interpreter/index.js';
import { runs } from '../property/whole-machine.js';
import { pokeBytes } from '../setup/memory.js';

const CODE = 0x250;
const ACCUMULATORS = 0x63;

function ran(command: string, code: number[] = [], mode: Mode = 'c128') {
  const c128 = new C128({ mode });
  pokeBytes(c128, CODE, code);
  c128.type(`${command}\n`);
  c128.run({ maxSeconds: 60 });
  return c128;
}

test('the vectors and the jump tables are read with no notice, and the code that they lead to with one', () => {
  expect(ran('print peek(65532);peek(65490);peek(44801);peek(49153)').notices).toEqual([]);
  expect(ran('print peek(peek(44801)+256*peek(44802))').notices).toEqual([expect.stringContaining('ROM')]);
});

test('every routine ends in BASIC, whatever the registers and the accumulators hold', () => {
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 128, 255)), {
    minLength: 18,
    maxLength: 18,
  });
  for (const name of Object.keys(CALCULATING)) {
    const address = BASIC_7_ADDRESSES[name];
    const call = fc.property(bytes, ([a, x, y, ...accumulators]) => {
      const stores = accumulators.flatMap((byte, at) => [0xa9, byte, 0x85, ACCUMULATORS + at]);
      const code = [...stores, 0xa2, x, 0xa0, y & 0x0f, 0xa9, a, 0x4c, address & 0xff, address >> 8];
      expect(ran(`sys ${CODE}`, code).state, name).toBe('ready');
    });
    fc.assert(call, runs(1));
  }
});

test("the C64's tables are read with no notice, and its code as noise with one", () => {
  expect(ran('print peek(41118);peek(60289);peek(44712)', [], 'c64').notices).toEqual([]);
  const c64 = ran('print peek(59000)', [], 'c64');
  expect(c64.notices).toEqual([expect.stringContaining('ROM')]);
  const bytes = Array.from({ length: 256 }, (_, at) => c64.peek(59000 + at));
  expect(new Set(bytes).size).toBeGreaterThan(128);
});

test("a jump into a copy of the C64's ROM runs a patch, and stops with a notice where there is no routine", () => {
  const copy = 'for i=45000 to 45020:poke i,peek(i):next:poke 1,54';
  expect(ran(`${copy}:sys 45001`, [], 'c64').haltedBy).toContain('45001');
  expect(ran(`${copy}:poke 45001,96:sys 45001`, [], 'c64').haltedBy).toBeUndefined();
});
