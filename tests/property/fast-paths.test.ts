// Each shortcut against the plain way. Those of the arithmetic are in arithmetic.test.ts, links and plans are in
// fast-loop.test.ts, and expressions.test.ts holds every kind of operand to a model.

import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { C128Internals } from '../../interpreter/c128/internals.js';
import { Raised } from '../../interpreter/commodore/errors.js';
import { Name } from '../../interpreter/commodore/variables/name.js';
import { programs } from '../../interpreter/testing/index.js';
import { SystemInterrupt } from '../../machine/c128/kernal/system-interrupt.js';
import { VdcBit, VdcRegister } from '../../machine/c128/vdc/registers.js';
import { aboutToRun } from '../setup/running.js';
import { basic, between, byte, numbered, runs, upTo } from './whole-machine.js';

const busy = fc.oneof(
  basic`for i=1 to ${between(1, 300)}:a=a+sqr(i):next`,
  basic`i=0:do:i=i+1:b$=str$(rnd(0)):loop until i>${between(0, 40)}`,
  basic`if a>${between(0, 99)} then c=sin(a):else c=ti`,
  fc.constantFrom(
    'gosub 800',
    'a=a/0',
    'c=c+fn t(1)*sqr(2)',
    't=ti:do while ti<t+3:c=sin(c):loop',
    'goto 20',
  ),
);

/** Each notices interrupts, or gives them work. */
const outward = fc.constantFrom(
  ...[
    'print ti;peek(162);peek(2589);peek(56333)',
    'ti$="235959"',
    'poke 160,200',
    'get a$',
    'sleep 0',
    'fast',
  ],
  ...['sound 1,999,9', 'play "c"', 'sprite 1,1:movspr 1,45#5', 'sprite 1,0', 'poke 2599,0', 'poke 2599,1'],
  ...[
    'poke 788,51:poke 789,255',
    'poke 53274,0',
    'poke 56326,99:poke 56327,0',
    'poke 208,10',
    'poke 2597,99',
  ],
);

test('skipping idle interrupts leaves the machine as taking each one does', () => {
  const listing = upTo(10, fc.oneof(busy, busy, outward)).map(
    (lines) =>
      `${numbered(['trap 900:def fn t(x)=x+ti', ...lines, 'end'], 10)}\n800 c=exp(1):return\n900 e=e+ti:resume next`,
  );
  const cursorOn = '10 poke 2599,0:for i=1 to 999:next';
  const readsClock = '10 def fn t(x)=ti:for i=1 to 99:a=sqr(i):c=c+fn t(0):next';
  const turn = fc.tuple(between(1, 3000), fc.constantFrom('', '', 'space', 'stop'));
  fc.assert(
    fc.property(fc.oneof(listing, listing, programs()), upTo(3, turn), (program, turns) => {
      const [fast, watched] = [aboutToRun(program), aboutToRun(program)];
      // A debugger makes the interpreter take every step, though this line is never reached.
      watched.breakpoints = [63999];
      for (const [milliseconds, key] of turns) {
        for (const c128 of [fast, watched]) {
          c128.releaseKeys();
          if (key) c128.keyDown({ key });
          c128.advance(milliseconds / 1000);
        }
        expect(Buffer.compare(fast.snapshot(), watched.snapshot())).toBe(0);
      }
    }),
    { ...runs(150), examples: [cursorOn, readsClock].map((program) => [program, [[3000, '']]]) },
  );
});

test('a constant byte argument is the byte that a variable gives', () => {
  fc.assert(
    fc.property(between(0, 30), (halves) => {
      const c128 = aboutToRun(
        `10 n=${halves / 2}:a$="abcdefghijkl":b$=left$(a$,${halves / 2}):c$=left$(a$,n)`,
      );
      c128.run();
      const expected = 'abcdefghijkl'.slice(0, Math.floor(halves / 2));
      expect([c128.variable('b$'), c128.variable('c$')]).toEqual([expected, expected]);
    }),
    runs(10),
  );
});

test('strings of any length are copied whole', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,12}$/), between(1, 14), (word, count) => {
      const c128 = aboutToRun(`10 for i=1 to ${count}:a$="${word}"+a$:next`);
      c128.run();
      expect(c128.variable('a$')).toBe(word.repeat(count));
    }),
    runs(25),
  );
});

test.each([
  ['a plain loop', '10 a=a+1:goto 10'],
  ['a loop that uses the screen and its colours', '10 poke 1024,peek(1025):poke 55296,1:goto 10'],
])('%s has few of its interrupts served', (_, listing) => {
  const served = vi.spyOn(SystemInterrupt.prototype, 'run');
  onTestFinished(() => served.mockRestore());
  aboutToRun(listing).advance(10);
  expect(served.mock.calls.length).toBeGreaterThan(0);
  expect(served.mock.calls.length).toBeLessThan(20);
});

test('an element with one subscript lies where the general search finds it', () => {
  const name = fc.constantFrom('A', 'B%', 'C$', 'AB').map((text) => Name.parse(text));
  const declared = fc.uniqueArray(fc.tuple(name, upTo(2, between(0, 12))), {
    selector: ([{ slot }]) => slot,
  });
  fc.assert(
    fc.property(declared, name, between(0, 13), (declarations, wanted, subscript) => {
      const [quick, general] = [
        (arrays) => arrays.locateInList(wanted, subscript),
        (arrays) => arrays.locate(wanted, [subscript]),
      ].map((locate) => {
        const { arrays } = new C128Internals().interpreter.runtime;
        for (const [each, bounds] of declarations) arrays.dimension(each, bounds);
        try {
          return [locate(arrays), arrays.list()];
        } catch (thrown) {
          return thrown instanceof Raised ? thrown.error : expect.unreachable();
        }
      });
      expect(quick).toEqual(general);
    }),
    runs(100),
  );
});

test("the VDC's memory is filled and loaded by pages as it would be byte by byte", () => {
  const [quick, plain] = [new C128Internals().hardware.vdc, new C128Internals().hardware.vdc];
  fc.assert(
    fc.property(fc.boolean(), between(0, 0xffff), between(1, 256), byte, (isLarge, start, length, value) => {
      for (const vdc of [quick, plain])
        vdc.writeRegister(VdcRegister.characterBase, isLarge ? VdcBit.largeMemory : 0);
      const bytes = Uint8Array.from({ length: 2 * length }, (_, index) => value + index);
      quick.loadRam(start, bytes);
      bytes.forEach((each, index) => plain.pokeRam(start + index, each));

      quick.writeRegister(VdcRegister.updateAddress, start >> 8);
      quick.writeRegister(VdcRegister.updateAddress + 1, start & 0xff);
      quick.writeRegister(VdcRegister.data, value);
      quick.writeRegister(VdcRegister.blockLength, length & 0xff);
      for (let index = 0; index <= length; index += 1) plain.pokeRam(start + index, value);
      expect(Buffer.compare(quick.ram, plain.ram)).toBe(0);
    }),
    runs(100),
  );
});
