import fc from 'fast-check';
import type { C128, C128Options } from '../../interpreter/index.js';
import { toPetscii } from '../conformance/keys.js';

// What the properties of the whole machine have in common. They reach it through the public API alone.

const BANK_SIZE = 0x10000;
const VDC_SCREEN_SIZE = 0x1000;

/** `EFFORT=50 npm test` tries fifty times as many cases. */
export const runs = (count: number) => ({ numRuns: count * Number(process.env.EFFORT ?? 1) });

export const between = (min: number, max: number) => fc.integer({ min, max });
export const byte = between(0, 255);

/** Lists of every length up to `maxLength`, where fast-check alone would keep them short. */
export const upTo = <T>(maxLength: number, item: fc.Arbitrary<T>) =>
  fc.array(item, { minLength: 1, maxLength, size: 'max' });

/** Text with generated parts: basic`poke ${address},${byte}`. */
export const basic = (text: TemplateStringsArray, ...parts: fc.Arbitrary<string | number>[]) =>
  fc.tuple(...parts).map((values) => String.raw({ raw: text }, ...values));

/** A key in the notation of the recorded cases. */
export const keyOf = (code: number) => `{$${code.toString(16).padStart(2, '0')}}`;

export const numbered = (lines: readonly string[], first: number) =>
  lines.map((line, index) => `${first + 10 * index} ${line}`).join('\n');

export type Columns = 40 | 80;
export const eitherScreen = fc.constantFrom<Columns>(40, 80);

export const C64: C128Options = { mode: 'c64' };

/** A way to switch on, with a listing for it: a third each for 40 columns, 80 columns and C64 mode. */
export const inAnyStart = (basic7: fc.Arbitrary<string>, basic2: fc.Arbitrary<string>) =>
  fc.oneof<fc.Arbitrary<[string, C128Options]>[]>(
    fc.tuple(basic7, fc.constant({ columns: 40 })),
    fc.tuple(basic7, fc.constant({ columns: 80 })),
    fc.tuple(basic2, fc.constant(C64)),
  );

export function press(c128: C128, keys: string, maxSeconds = 60) {
  c128.type(toPetscii(keys));
  return c128.run({ maxSeconds });
}

/** The bytes of RAM, and of the 80-column chip's text and attributes, in which two machines differ. */
export function differences(one: C128, other: C128) {
  const found = [];
  for (const bank of [0, 1]) {
    for (let address = 0; address < BANK_SIZE; address++) {
      const first = one.peek(address, bank);
      const second = other.peek(address, bank);
      if (first !== second) found.push({ bank, address, first, second });
    }
  }
  for (let address = 0; address < VDC_SCREEN_SIZE; address++) {
    const [first, second] = [one.peekVdc(address), other.peekVdc(address)];
    if (first !== second) found.push({ bank: 'vdc', address, first, second });
  }
  return found;
}
