import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as fast from '../../interpreter/commodore/numbers/index.js';
import { polynomial } from '../../interpreter/commodore/numbers/polynomials.js';
import { ARITHMETIC as basic2 } from '../../interpreter/commodore/v2/arithmetic.js';
import { BASIC_7_LANGUAGE } from '../../interpreter/commodore/v7/index.js';
import { resultOrError } from '../setup/basic-errors.js';
import {
  accumulators,
  integerLimits,
  numberTexts,
  operandPairs,
  storedValues,
  exponentialEdges,
} from './arithmetic-operands.js';
import * as arithmetic from './models/float.js';
import * as functions from './models/float-functions.js';
import * as text from './models/float-text.js';

const model = { ...arithmetic, ...functions, ...text };
const { fromNumber, toNumber } = model;

/** Both give the same result or the same BASIC error. Zero is not the same as -0. */
function agree<T>(
  inputs: fc.Arbitrary<T>,
  numRuns: number,
  actual: (input: T) => unknown,
  expected: (input: T) => unknown,
) {
  let results = 0;
  const property = fc.property(inputs, (input) => {
    const [ours, theirs] = [
      resultOrError(() => actual(input)),
      resultOrError(() => {
        const result = expected(input);
        results += 1;
        return result;
      }),
    ];
    if (!Object.is(ours, theirs)) expect(ours).toEqual(theirs);
  });
  fc.assert(property, { numRuns });
  expect(results / numRuns, 'the share of inputs that raise no error').toBeGreaterThan(0.1);
}

describe('the fast arithmetic equals the byte-level model', () => {
  test.each([
    ['add', 4000],
    ['subtract', 2000],
    ['multiply', 3000],
    ['divide', 3000],
    ['power', 500],
  ] as const)('in %s', (name, runs) => {
    agree(
      operandPairs,
      runs,
      ([left, right]) => fast[name](left, right),
      ([left, right]) => toNumber(model[name](fromNumber(left), fromNumber(right))),
    );
  });

  test("in BASIC 2.0's multiply", () => {
    const byte = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 255 }));
    const sparse = fc
      .tuple(fc.integer({ min: 128, max: 255 }), byte, byte, byte, byte)
      .map((bytes) => bytes.reduce((sum, each) => sum * 256 + each) / 2 ** 38);
    agree(
      fc.tuple(storedValues, sparse),
      600,
      ([left, right]) => basic2.multiply(left, right),
      ([left, right]) => toNumber(model.multiply(fromNumber(left), fromNumber(right), [1, 2])),
    );
  });

  test('in compare', () => {
    agree(
      operandPairs,
      4000,
      ([left, right]) => fast.compare(left, right),
      ([left, right]) => model.compare(fromNumber(left), fromNumber(right)),
    );
  });

  test.each([
    ['round', 2000],
    ['dropRoundingByte', 300],
    ['negate', 500],
    ['abs', 300],
    ['int', 3000],
    ['sqr', 200],
    ['log', 400],
    ['sin', 300],
    ['cos', 300],
    ['tan', 300],
    ['atn', 300],
  ] as const)('in %s', (name, runs) => {
    agree(accumulators, runs, fast[name], (x) => toNumber(model[name](fromNumber(x))));
  });

  test('in exp', () => {
    agree(fc.oneof(accumulators, exponentialEdges), 1200, fast.exp, (x) =>
      toNumber(model.exp(fromNumber(x))),
    );
  });

  test.each(['toSigned16', 'toAddress', 'toByte'] as const)('in %s', (name) => {
    agree(fc.oneof(accumulators, integerLimits), 1500, fast[name], (x) => model[name](fromNumber(x)));
  });

  test('in formatNumber', () => {
    agree(accumulators, 1500, fast.formatNumber, (x) => model.formatNumber(fromNumber(x)));
  });

  test('in the steps of a series', () => {
    // Like a real series, these stay clear of overflow and underflow, and no coefficient is zero.
    const moderate = (x: number) => Math.abs(x) > 1e-6 && Math.abs(x) < 1e12;
    const coefficients = storedValues.filter(moderate);
    const series = fc.oneof(
      fc
        .tuple(
          operandPairs.filter((pair) => pair.every(moderate)),
          coefficients,
          coefficients,
        )
        .map(([[x, first], ...rest]) => [x, fast.round(first), ...rest]),
      fc.tuple(
        fc.constantFrom(0.5, 1 - 2 ** -32, 0.75),
        fc.constantFrom(1, -1),
        coefficients,
        fc.constantFrom(1, -1, 3),
      ),
    );
    agree(
      series,
      3000,
      ([x, ...terms]) => polynomial(terms, x),
      ([x, ...terms]) => toNumber(model.polynomial(terms, fromNumber(x))),
    );
  });

  test('in sgn', () => {
    agree(accumulators, 300, fast.sgn, (x) => model.sign(fromNumber(x)));
  });

  test('in the value for an integer variable', () => {
    agree(accumulators, 1500, fast.roundToSigned16, (x) =>
      model.toSigned16(model.roundInPlace(fromNumber(x))),
    );
  });

  test('in the bytes that it stores', () => {
    const stored = (x: number) => {
      const ram = new Uint8Array(7).fill(9);
      fast.storeFloat(new DataView(ram.buffer), 1, x);
      return [...ram];
    };
    agree(accumulators, 1000, stored, (x) => [9, ...model.pack(fromNumber(x)), 9]);
  });

  test('in the value that it loads', () => {
    const loaded = (x: number) =>
      fast.loadFloat(new DataView(Uint8Array.of(9, ...model.pack(fromNumber(x))).buffer), 1);
    agree(storedValues, 1000, loaded, (x) => x);
  });

  test('in the value and the end of a number that it reads', () => {
    agree(
      numberTexts,
      1000,
      (written) => fast.readNumber(Buffer.from(`9${written}`, 'latin1'), 1),
      (written) => {
        const { value, end } = model.readNumber(written);
        return { value: toNumber(value), end: end + 1 };
      },
    );
  });

  test('in a random number', () => {
    const timerBytes = fc.uint8Array({ minLength: 4, maxLength: 4 });
    agree(
      fc.tuple(storedValues, fc.oneof(fc.constantFrom(0, 1), accumulators), timerBytes),
      1000,
      ([seed, argument, timers]) =>
        argument === 0
          ? fast.fractionOf(
              BASIC_7_LANGUAGE.randomBytes({ timers: () => Buffer.from(timers).readUInt32LE() }),
            )
          : fast.random(argument, seed, fast.multiply),
      ([seed, argument, timers]) =>
        toNumber(model.random(fromNumber(seed), fromNumber(argument), [...timers])),
    );
  });
});
