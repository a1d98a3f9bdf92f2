import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type C128 } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { aboutToRun } from '../setup/running.js';

function started(listing: string, breakpoints: number[] = []) {
  const c128 = aboutToRun(listing);
  c128.breakpoints = breakpoints;
  c128.run();
  return c128;
}

const marked = ({ place }: C128) => place?.text.slice(place.from, place.to);

test('a breakpoint holds at the start of its line, each time, and no time passes', () => {
  const c128 = started('10 for i=1 to 2\n20 print i:a=i\n30 next', [20]);
  const { seconds } = c128;
  c128.advance(5);
  expect([c128.isHeld, c128.seconds, marked(c128)]).toEqual([true, seconds, 'print i']);
  c128.proceed();
  c128.run();
  expect(c128.variables()).toEqual([
    { name: 'i', value: 2 },
    { name: 'a', value: 1 },
  ]);
  c128.proceed();
  c128.run();
  expect([c128.isHeld, c128.state]).toEqual([false, 'ready']);
});

test('a step runs one statement, and the next RUN is not held by the last step', () => {
  const c128 = started('10 a=1:if a then b=2\n20 end', [10]);
  c128.breakpoints = [];
  const stepped = Array.from({ length: 4 }, () => (c128.step(), c128.run(), marked(c128)));
  expect(stepped).toEqual(['if a then b=2', 'b=2', 'end', undefined]);
  c128.type('run\n');
  c128.run();
  expect(c128.isHeld).toBe(false);
});

test('a program cannot tell that it was stepped through', () => {
  let steps = 0;
  fc.assert(
    fc.property(programs(), (listing) => {
      const stepped = started(listing, [parseInt(listing)]);
      expect(stepped.isHeld).toBe(true);
      while (stepped.isHeld) {
        steps += 1;
        stepped.step();
        stepped.run();
      }
      const plain = started(listing);
      expect([stepped.screenText(), stepped.seconds]).toEqual([plain.screenText(), plain.seconds]);
    }),
    { numRuns: 15 },
  );
  expect(steps).toBeGreaterThan(100);
});

test('the statement that raised an error is marked in its line', () => {
  expect(started('10 print "{clr}a": print 1/0:end').place).toEqual({
    line: 10,
    text: '10 print "{clr}a": print 1/0:end',
    from: 19,
    to: 28,
  });
});

test('variables of each kind are shown, and functions are not', () => {
  expect(started('10 def fn f(x)=1:low%=-3:a$="{red}x":dim b(1,2):b(1,0)=5').variables()).toEqual([
    { name: 'x', value: 0 },
    { name: 'lo%', value: -3 },
    { name: 'a$', value: '{red}x' },
    { name: 'b', value: [0, 5, 0, 0, 0, 0], bounds: [1, 2] },
  ]);
});
