import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Astrocade, C128, type HomeComputer } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { startOn } from '../setup/running.js';
import { between, inAnyStart, numbered, runs, upTo } from './whole-machine.js';

const timed = upTo(
  6,
  fc.constantFrom(
    ...['print ti;', 'a=a+1', 'if a then print peek(162);peek(53266)', 'for i=1 to 9:b=b+ti:next'],
    ...['get a$', 'input a$', 'wait 162,1'],
  ),
).map((lines) => numbered([...lines, 'n=n+1:if n<20 then 10'], 10));

const bally = upTo(
  4,
  fc.constantFrom('PRINT #1,A', 'A=A+RND(9);B=A', 'FOR I=1TO 3;B=B+I;NEXT I', 'IF A>9PRINT "X"', 'INPUT C'),
).map((lines) => numbered([...lines, 'N=N+1;IF N<5GOTO 10'], 10));

/** A way to make a machine that is about to run. */
const start = fc
  .oneof(
    {
      weight: 3,
      arbitrary: inAnyStart(fc.oneof(timed, programs()), fc.oneof(timed, programs({ dialect: 'basic2' }))),
    },
    { weight: 1, arbitrary: fc.tuple(bally, fc.constant('bally' as const)) },
  )
  .map(([listing, options]) => ({
    listing,
    options,
    switchOn(): HomeComputer {
      return startOn(options === 'bally' ? new Astrocade() : new C128(options), listing, '1\n2\n');
    },
  }));

/** Not on a whole cycle, where the last bit of a sum of slices could tip the balance. */
const END = 3.0001;

test('the output does not depend on how time is sliced, or on stops at a line, snapshots and taking it', () => {
  let [printed, reached] = [0, 0];
  const slice = fc.tuple(fc.constantFrom('advance', 'line', 'line', 'frame', 'restore'), between(1, 50_000));
  fc.assert(
    fc.property(start, upTo(40, slice), ({ switchOn }, slices) => {
      const [whole, sliced] = [switchOn(), switchOn()];
      const lines = sliced.profile().map(({ line }) => line);
      let output = '';
      for (const [by, size] of slices) {
        const maxSeconds = size / 1e6;
        if (by === 'advance') sliced.advance(maxSeconds);
        else if (by === 'frame') sliced.run({ maxSeconds, until: () => true });
        else if (sliced.run({ maxSeconds, untilLine: lines[size % lines.length] }) === 'reached')
          reached += 1;
        output += sliced.takeOutput();
        if (by === 'restore' && size % 4 === 0) sliced.restore(sliced.snapshot());
      }
      for (const machine of [whole, sliced]) machine.advance(END - machine.seconds);
      expect(output + sliced.takeOutput()).toBe(whole.takeOutput());
      expect(sliced.variables()).toEqual(whole.variables());
      printed += output.length;
    }),
    runs(30),
  );
  expect(printed).toBeGreaterThan(100);
  expect(reached).toBeGreaterThan(10);
});

test('profiling changes nothing in the machine', () => {
  fc.assert(
    fc.property(start, fc.constantFrom(1, 7), ({ switchOn }, speed) => {
      const [plain, profiled] = [switchOn(), switchOn()];
      profiled.startProfile();
      for (const machine of [plain, profiled]) {
        machine.speed = speed;
        machine.advance(END);
      }
      expect(profiled.snapshot()).toEqual(plain.snapshot());
      expect(profiled.profile().some(({ runs }) => runs > 0)).toBe(true);
    }),
    runs(20),
  );
});
