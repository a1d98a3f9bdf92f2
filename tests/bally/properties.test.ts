import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Astrocade } from '../../interpreter/index.js';
import { basic, between, byte, runs, upTo } from '../property/whole-machine.js';
import { codesOf } from '../setup/bytes.js';
import { typed, valueOf } from './console.js';

/** Text with the value that it should have: undefined for HOW?. The model counts with big integers. */
interface Sum {
  text: string;
  value: bigint | undefined;
}

const fits = (value: bigint) => (value >= -32768n && value <= 32767n ? value : undefined);
const haveOpposites = (...values: bigint[]) => values.every((value) => fits(-value) !== undefined);

const MODEL: Record<string, (left: bigint, right: bigint) => bigint | undefined> = {
  '+': (left, right) => fits(left + right),
  '-': (left, right) => fits(left - right),
  '×': (left, right) => (haveOpposites(left, right, left * right) ? fits(left * right) : undefined),
  '÷': (left, right) => (haveOpposites(left, right) && right !== 0n ? left / right : undefined),
  '=': (left, right) => BigInt(left === right),
  '#': (left, right) => BigInt(left !== right),
  '<': (left, right) => BigInt(left < right),
  '>': (left, right) => BigInt(left > right),
  '<=': (left, right) => BigInt(left <= right),
  '>=': (left, right) => BigInt(left >= right),
};

const combine = (left: Sum, [sign, right]: [string, Sum]): Sum => ({
  text: left.text + sign + right.text,
  value:
    left.value === undefined || right.value === undefined ? undefined : MODEL[sign](left.value, right.value),
});

const chain = (first: fc.Arbitrary<Sum>, signs: string[], next: fc.Arbitrary<Sum>, maxLength: number) =>
  fc
    .tuple(first, fc.array(fc.tuple(fc.constantFrom(...signs), next), { maxLength }))
    .map(([start, rest]) => rest.reduce(combine, start));

const literal = fc
  .oneof(
    between(0, 9),
    between(0, 9),
    between(170, 260),
    fc.constantFrom(16384, 32766, 32767),
    between(0, 33000),
  )
  .map((number): Sum => ({ text: `${number}`, value: fits(BigInt(number)) }));

function expressions(depth: number): fc.Arbitrary<Sum> {
  const leaf = fc.oneof(
    { arbitrary: literal, weight: 9 },
    fc.constant({ text: '(-32767-1)', value: -32768n }),
  );
  const inner =
    depth === 0 ? leaf : expressions(depth - 1).map(({ text, value }) => ({ text: `(${text})`, value }));
  const absolute = inner.map(({ text, value }) => ({
    text: `ABS(${text})`,
    value: value && fits(value < 0n ? -value : value),
  }));
  const factor = fc.oneof({ arbitrary: leaf, weight: 4 }, inner, absolute);
  const product = chain(factor, ['×', '÷'], factor, 1);
  const negated = product.map((right) => combine({ text: '', value: 0n }, ['-', right]));
  const sum = chain(fc.oneof(product, negated), ['+', '-'], product, 2);
  return fc.oneof({ arbitrary: sum, weight: 3 }, chain(sum, ['=', '#', '<', '>', '<=', '>='], sum, 1));
}

test('an expression has the value of a model with unbounded integers, or HOW? where that leaves 16 bits', () => {
  const outcomes = { values: 0, overflows: 0 };
  fc.assert(
    fc.property(
      expressions(2).filter(({ text }) => text.length < 250),
      ({ text, value }) => {
        outcomes[value === undefined ? 'overflows' : 'values'] += 1;
        const astrocade = typed(`A=${text}`);
        expect(astrocade.lastError?.message ?? valueOf(astrocade, 'A')).toBe(
          value === undefined ? 'HOW?' : Number(value),
        );
      },
    ),
    runs(400),
  );
  expect(Math.min(outcomes.values, outcomes.overflows)).toBeGreaterThan(50);
});

test('a quotient and RM make up the dividend', () => {
  fc.assert(
    fc.property(between(-32767, 32767), between(-300, 300).filter(Boolean), (dividend, divisor) => {
      const astrocade = typed(`Q=(${dividend})÷(${divisor}),R=RM`);
      const [quotient, remainder] = [...'QR'].map((name) => valueOf(astrocade, name) as number);
      expect(Math.abs(quotient * divisor) + remainder).toBe(Math.abs(dividend));
      expect(remainder).toBeLessThan(Math.abs(divisor));
    }),
    runs(60),
  );
});

/** Any bytes, and pieces of statements so that some get far: the keywords are h to w, and × and ÷ are b and c. */
const programBytes = upTo(
  120,
  fc.oneof(
    byte.map((code) => [code]),
    between(1, 9).map((line) => [13, line, 0]),
    fc.constantFrom(...'hijklmnopqrstuvwbc;;,,()=#"\'@*%&-19AB.:').map(codesOf),
    fc
      .constantFrom('KP', 'TV=', 'SM=4', 'CX=', 'CY=', 'NT=', 'MU=', 'rA=1w9;', 'kA', 'o1', 'q1,2,3,4,', 'sA')
      .map(codesOf),
    basic`;%(${fc.oneof(between(-24576, -24500), between(19998, 20200))})=${between(-32767, 32767)};`.map(
      codesOf,
    ),
  ),
).map((pieces) => [1, 0, ...pieces.flat()]);

function holding(bytes: number[]) {
  const astrocade = new Astrocade();
  bytes.forEach((value, at) => astrocade.poke(0xa000 + at, value));
  [bytes.length & 255, 0xa0 + (bytes.length >> 8)].forEach((value, at) => astrocade.poke(20000 + at, value));
  return astrocade;
}

test('any bytes as a program, and any keys, give at worst an error or a notice, within the time allowed', () => {
  fc.assert(
    fc.property(programBytes, fc.uint8Array(), between(1, 9), (bytes, keys, line) => {
      const astrocade = holding(bytes);
      for (const command of ['RUN', `GOTO ${line}`, 'LIST', `${line} A=1`]) {
        const start = astrocade.seconds;
        astrocade.type(`${command}\n`);
        astrocade.type(keys);
        astrocade.run({ maxSeconds: 3 });
        expect(astrocade.seconds - start).toBeLessThan(5);
        expect([astrocade.screenText().length, astrocade.variables().length >= 26]).toEqual([
          11 * 27 - 1,
          true,
        ]);
        astrocade.pressStop();
      }
    }),
    runs(200),
  );
});

const statement = fc.oneof(
  basic`FOR A=1TO ${between(1, 30)};B=RND(9);BOX B,A,3,3,3;NEXT A`,
  basic`NT=${between(-1, 5)};PRINT "AB",RND(99);MU="3"`,
  fc.constantFrom(
    'INPUT A,B',
    'C=KP+KP',
    'LIST',
    'SM=4',
    'GOSUB 90',
    'GOTO 10',
    'A=1÷0',
    'PRINT KN(1),JX(2)',
  ),
);

test('a run that is cut into slices, and restored from a snapshot after each, ends as one that is not', () => {
  let cuts = 0;
  fc.assert(
    fc.property(upTo(6, statement), upTo(8, between(0, 400)), (lines, slices) => {
      const program = [...lines.map((line, index) => `${10 * index + 10} ${line}`), '90 D=D+1;RETURN'];
      const [whole, first] = [typed(...program), typed(...program)];
      for (const astrocade of [whole, first]) {
        astrocade.type('RUN\n12\n');
        astrocade.keyDown({ key: 'right' });
      }
      const sliced = slices.reduce((astrocade, milliseconds) => {
        astrocade.advance(milliseconds / 1000);
        if (astrocade.state !== 'ready') cuts += 1;
        const copy = new Astrocade();
        copy.restore(astrocade.snapshot());
        return copy;
      }, first);
      whole.advance(4.0001);
      sliced.advance(whole.seconds - sliced.seconds);
      const seen = (each: Astrocade) => [each.screenText(), each.variables(), each.state, each.lastError];
      expect(seen(sliced)).toEqual(seen(whole));
      expect(Buffer.compare(sliced.screenPixels(), whole.screenPixels())).toBe(0);
    }),
    runs(60),
  );
  expect(cuts).toBeGreaterThan(50);
});
