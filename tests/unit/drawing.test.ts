import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { aboutToRun } from '../setup/running.js';

const started = (statements: string) => aboutToRun(`10 graphic 1,1:${statements}`);

const bitmapOf = (c128: C128) => Array.from({ length: 8000 }, (_, at) => c128.peek(8192 + at, 0));
const inkedBytes = (c128: C128) => bitmapOf(c128).filter(Boolean).length;

test('a circle can be seen half drawn', () => {
  const c128 = started('circle 1,160,100,80');
  c128.run({ maxSeconds: 0.7 });
  const half = inkedBytes(c128);
  c128.run();
  expect(half).toBeGreaterThan(inkedBytes(c128) / 4);
  expect(half).toBeLessThan((3 * inkedBytes(c128)) / 4);
});

test.each([
  'paint 1,0,0',
  'box 1,0,0,16000,16000,45,1',
  'draw 1,0,0 to 32000,0 to 0,0',
  'circle 1,9,9,5,5,0,65535',
  'gshape "a"+chr$(255)+chr$(255)+chr$(255)+chr$(255),0,0',
])('%s hands control back when the time is up', (statement) => {
  const c128 = started(statement);
  expect(c128.run({ maxSeconds: 2 })).toBe('timeout');
  expect(c128.seconds).toBeLessThan(2.3);
});

test.each([
  'draw 1,0,0 to 319,199 to 0,199 to 319,0 to 0,0',
  'box 1,20,20,90,70,30,1',
  'circle 1,160,100,80,40,,,20',
  'circle 1,50,50,30,,,,,60:paint 1,50,50',
  'char 1,0,0,"shape":sshape a$,0,0,47,35:gshape a$,99,99,1',
])('a snapshot taken during %s finishes the same picture', (statements) => {
  const [whole, interrupted, restored] = [started(statements), started(statements), new C128()];
  whole.run();
  expect(interrupted.run({ maxSeconds: 0.5 })).toBe('timeout');
  restored.restore(interrupted.snapshot());
  expect(bitmapOf(restored)).not.toEqual(bitmapOf(whole));
  restored.run();
  expect(bitmapOf(restored)).toEqual(bitmapOf(whole));
});

test('the STOP key breaks into PAINT', () => {
  const c128 = started('paint 1,0,0');
  c128.run({ maxSeconds: 2 });
  c128.pressStop();
  expect(c128.run({ maxSeconds: 2 })).toBe('waiting');
  expect(c128.screenText()).toContain('BREAK IN 10');
  expect(inkedBytes(c128)).toBeLessThan(1000);
});
