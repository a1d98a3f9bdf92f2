/** Every expected value here was recorded from the real ROM. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as numbers from '../../interpreter/commodore/numbers/index.js';
import { resultOrError } from '../setup/basic-errors.js';

const { compare, divide, formatNumber, int, power, random, round, roundToSigned16, subtract, toSigned16 } =
  numbers;

/** By routine, rows of its operands and then the accumulator that it left, rounding byte and all. */
const recorded: Record<string, number[][]> = JSON.parse(
  readFileSync(new URL('numbers.recorded.json', import.meta.url), 'utf8'),
);

const read = (text: string) => numbers.readNumber(Buffer.from(text, 'latin1'), 0);
const reprint = (text: string) => formatNumber(read(text).value);

describe('arithmetic', () => {
  test.each(Object.keys(recorded))('%s gives the recorded results', (name) => {
    const routine = Reflect.get(numbers, name);
    const replayed = recorded[name]
      .map((row) => row.slice(0, -1))
      .map((operands) => [...operands, routine(...operands)]);
    expect(replayed).toEqual(recorded[name]);
  });

  test('seven squared is a little more than 49', () => {
    expect(formatNumber(power(7, 2))).toBe(' 49.0000001');
  });

  test('only a whole power of a negative number is allowed', () => {
    expect(formatNumber(power(-2, 3))).toBe('-8');
    expect(resultOrError(() => power(-8, divide(1, 3)))).toBe('IllegalQuantity');
  });

  test('pi is a little more than its nine digits', () => {
    expect(formatNumber(subtract(numbers.PI, read('3.14159265').value))).toBe(' 3.25962901E-09');
  });

  test('a difference that lies only in the rounding byte is zero', () => {
    expect(subtract(1, 1.000000000001819)).toBe(0);
  });

  test('a comparison loses the carry out of the last byte', () => {
    expect(compare(1, 1.0000001192074706)).toBe(0);
  });

  test('the smallest quotients lose their sign', () => {
    expect(divide(1.1754943505485964e-38, -1.999999999998181)).toBe(5.877471752742982e-39);
  });

  test('what is left of the rounding byte takes a negative number down by one more', () => {
    expect(int(-0.9999999999990905)).toBe(-2);
    expect(roundToSigned16(-0.9999999999990905)).toBe(-2);
  });

  test('INT loses every bit of a number that rounds up to 2^31', () => {
    expect(int(-2147483647.75)).toBe(-1);
  });

  test('a number just under -32768 wraps round', () => {
    expect(toSigned16(-32768.000000059605)).toBe(32767);
  });
});

describe('reading and printing', () => {
  test.each([
    ['.', ' 0'],
    ['1 000 000', ' 1000000'],
    ['2 E \xab 1', ' .2'],
    ['999999999', ' 999999999'],
    ['999999999.5', ' 1E+09'],
    ['3.14159265358979323846', ' 3.14159266'],
    ['.0123456789', ' .0123456789'],
    ['-.005', '-5E-03'],
    ['1.70141183E38', ' 1.70141183E+38'],
    ['2.93873588E-39', ' 2.93873588E-39'],
    ['2.9E-39', ' 0'],
  ])('%s prints as%s', (text, printed) => {
    expect(reprint(text)).toBe(printed);
  });

  test.each(['1.70141184E38', '1E100', `1.${'0'.repeat(39)}`])('%s overflows', (text) => {
    expect(resultOrError(() => reprint(text))).toBe('Overflow');
  });

  test('a second point ends a number', () => {
    expect(read('1.2.3').end).toBe(3);
  });

  test('a literal is stored in the recorded bytes', () => {
    const ram = new Uint8Array(5);
    numbers.storeFloat(new DataView(ram.buffer), 0, read('-.2115203').value);
    expect([...ram]).toEqual([126, 216, 152, 199, 13]);
    expect(numbers.loadFloat(new DataView(ram.buffer), 0)).toBe(round(read('-.2115203').value));
  });
});

describe('RND', () => {
  const draw = (seed: number, ...args: number[]) =>
    args.map((argument) => formatNumber((seed = random(argument, seed, numbers.multiply))));

  test('goes on from a seed of zero, as after power-on', () => {
    expect(draw(0, 1, 1, 1)).toEqual([' 1.07870447E-03', ' .793262171', ' .44889513']);
  });

  test('starts a repeatable sequence from a negative argument', () => {
    expect(draw(0, -1, 1, 1)).toEqual([' 2.99196472E-08', ' .328780872', ' .978964086']);
  });
});
