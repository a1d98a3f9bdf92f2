import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { C128 } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { aboutToRun } from '../setup/running.js';
import { basic, between, differences, inAnyStart, numbered, runs, upTo } from './whole-machine.js';

const statement = fc.oneof(
  basic`for i=1 to ${between(1, 60)}:a=a+sqr(i):next`,
  basic`for i=1 to ${between(1, 9)}:print i,ti:next`,
  basic`t=ti:do:n=n+1:loop until ti>t+${between(0, 9)}`,
  basic`wait 162,${fc.constantFrom(1, 2, 8)}`,
  basic`wait 53266,${fc.constantFrom(16, 128)}`,
  fc.constantFrom(
    ...['sleep 0', 'sleep 1', 'fast', 'slow', 'list 10-20', 'ti$="000100"'],
    ...['input a$', 'input a,b', 'get a$:b$=right$(b$+a$,9)', 'getkey a$,c$'],
    ...['print ti$;rnd(0);peek(53266)', 'print 1/0', 'trap 900', 'goto 10', 'poke 145,127'],
    ...['print chr$(27)"x";', 'scnclr', 'wait 54784,32:print peek(54784)'],
    'sys 52684,42,31:sys 52684,200,30:print peek(54784)',
  ),
);

const timedProgram = upTo(8, statement).map(
  (lines) => `${numbered(['trap 900', ...lines, 'end'], 10)}\n900 print err$(er);ti:resume next`,
);

const c64Statement = fc.oneof(
  basic`for i=1 to ${between(1, 60)}:a=a+sqr(i):next`,
  basic`for i=1 to ${between(1, 30)}:print i,ti:next`,
  basic`for i=1 to ${between(1, 10)}:a$(i)=str$(ti):a=fre(0):next`,
  basic`poke 56325,${between(8, 255)}`,
  basic`wait 162,${fc.constantFrom(1, 2, 8)}`,
  basic`wait 53266,${fc.constantFrom(16, 128)}`,
  fc.constantFrom(
    ...['input a$', 'input a,b', 'get a$:b$=right$(b$+a$,9)', 'poke 198,0:wait 198,1', 'goto 10'],
    ...['print ti$;rnd(0);peek(53266);peek(197)', 'ti$="000100"', 'poke 204,0', 'poke 53265,11'],
  ),
);

const timedC64Program = upTo(8, c64Statement).map((lines) => numbered(lines, 10));

const program = inAnyStart(
  fc.oneof({ arbitrary: timedProgram, weight: 4 }, programs()),
  fc.oneof({ arbitrary: timedC64Program, weight: 4 }, programs({ dialect: 'basic2' })),
);

const slice = fc.record({
  by: fc.constantFrom('advance', 'run'),
  microseconds: fc.oneof(between(0, 2_000), between(0, 100_000)),
});
type Slice = typeof slice extends fc.Arbitrary<infer T> ? T : never;

/** What the user does at the start of each act, on both machines at the same moment. */
const ACTIONS = {
  nothing: () => undefined,
  'types a number': (c128: C128) => c128.type('12\n'),
  'types a letter': (c128: C128) => c128.type('x'),
  'holds a key': (c128: C128) => c128.keyDown({ key: 'space' }),
  'presses STOP': (c128: C128) => c128.pressStop(),
};
const action = fc.constantFrom(...(Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]));

/** No act ends on a whole cycle, where the last bit of a sum of slices could tip the balance. */
const ACT_SECONDS = 0.7001;

/** A `run` may finish its statement after its time is up, so the slices stop short of the end. */
const MARGIN = 0.2;

/** Returns how many of the slices ended while the program was running. */
function passInSlices(c128: C128, slices: Slice[], until: number) {
  let cuts = 0;
  for (const { by, microseconds } of slices) {
    const seconds = microseconds / 1e6;
    if (c128.seconds + seconds > until - MARGIN) continue;
    if (by === 'advance') c128.advance(seconds);
    else c128.run({ maxSeconds: seconds });
    if (c128.state === 'running') cuts += 1;
  }
  fc.pre(c128.seconds <= until);
  c128.advance(until - c128.seconds);
  return cuts;
}

test('a run cut into any slices of time ends in the same state as one that is not', () => {
  let cuts = 0;
  fc.assert(
    fc.property(program, upTo(4, action), upTo(60, slice), ([listing, options], actions, slices) => {
      const [whole, sliced] = [aboutToRun(listing, options), aboutToRun(listing, options)];
      for (const name of actions) {
        [whole, sliced].forEach(ACTIONS[name]);
        whole.advance(ACT_SECONDS);
        cuts += passInSlices(sliced, slices, whole.seconds);
      }
      expect(sliced.screenText()).toBe(whole.screenText());
      expect(differences(sliced, whole)).toEqual([]);
      expect(sliced.state).toBe(whole.state);
      expect(cycleCounter(sliced)).toEqual(cycleCounter(whole));
    }),
    runs(80),
  );
  expect(cuts).toBeGreaterThan(200);
});

/** The raster line, the 80-column chip's status and CIA 1's timers, which show the machine's own time. */
function cycleCounter(c128: C128) {
  return [53266, 54784, 56324, 56325, 56326, 56327].map((address) => c128.peek(address));
}
