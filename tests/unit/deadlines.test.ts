import { describe, expect, test } from 'vitest';
import { Astrocade, C128 } from '../../interpreter/index.js';
import { aboutToRun } from '../setup/running.js';

const QUEUE = 'a'.repeat(10_000);

const ramOf = (c128: C128) => Array.from({ length: 0x2000 }, (_, address) => c128.peek(address, 0));

/** Calls CHRIN, and returns. */
const READER = '1 data 32,207,255,96:for i=0 to 3:read b:poke 4864+i,b:next';

describe('a long queue of keys', () => {
  test.each([
    ['the prompt', '10 end'],
    ['INPUT', '10 input a$'],
    ['CHRIN', `${READER}:sys 4864`],
  ])('is read by %s only for as long as the run lasts', (_, listing) => {
    const c128 = aboutToRun(listing);
    c128.run();
    const before = c128.seconds;
    c128.type(`${QUEUE}z`);
    expect(c128.run({ maxSeconds: 0.1 })).toBe('timeout');
    expect(c128.seconds - before).toBeCloseTo(0.1, 9);
    c128.advance(0.1);
    expect(c128.screenText()).not.toContain('Z');
    expect(c128.run()).toBe('waiting');
    expect(c128.screenText()).toContain('Z');
  });

  test('leaves the same machine however the time is sliced, and across a snapshot', () => {
    const [whole, sliced] = [
      aboutToRun('10 input a$:print ti:goto 10'),
      aboutToRun('10 input a$:print ti:goto 10'),
    ];
    for (const c128 of [whole, sliced]) c128.type(`${'b'.repeat(150)}\n`.repeat(9) + QUEUE);
    whole.advance(5.0001);
    for (let slice = 0; slice < 700; slice++) sliced.run({ maxSeconds: 0.007 });
    sliced.restore(sliced.snapshot());
    sliced.advance(whole.seconds - sliced.seconds);
    expect(ramOf(sliced)).toEqual(ramOf(whole));
  });

  test('is not interrupted by a live key', () => {
    const c128 = new C128();
    c128.type('a'.repeat(200));
    c128.keyDown({ key: 'z' });
    c128.keyUp({ key: 'z' });
    c128.run();
    expect(c128.screenText().replaceAll('\n', '')).toContain(`${'A'.repeat(200)}Z`);
  });

  test('is read to the end of its line by USR', () => {
    const c128 = aboutToRun(`${READER}:poke 4633,0:poke 4634,19:a=usr(0):print "done"`);
    c128.type('hello\n');
    c128.run();
    expect(c128.haltedBy).toBeUndefined();
    expect(c128.screenText()).toContain('DONE');
  });

  test.each(['', 'input a\n'])('is read by an Astrocade only for as long as the run lasts: %j', (keys) => {
    const astrocade = new Astrocade();
    astrocade.type(keys);
    astrocade.run();
    astrocade.type(`${QUEUE}z`);
    expect(astrocade.run({ maxSeconds: 0.1 })).toBe('timeout');
    expect(astrocade.screenText()).not.toContain('Z');
    expect(astrocade.run()).toBe('waiting');
    expect(astrocade.screenText()).toContain('Z');
  });

  test('is refused by an Astrocade as too long a line', () => {
    const astrocade = new Astrocade();
    astrocade.type(`${'return '.repeat(1000)}\n`);
    astrocade.run();
    expect(astrocade.lastError?.message).toBe('SORRY');
  });
});

describe.each([
  ['a C128', () => new C128()],
  ['an Astrocade', () => new Astrocade()],
])('%s', (_, switchOn) => {
  test.each([1e-3, 1e-9, Number.MIN_VALUE])('keeps to its deadlines at a speed of %d', (speed) => {
    const computer = switchOn();
    computer.sampleRate = 100;
    computer.speed = speed;
    computer.type('print 1');
    for (let turn = 1; turn <= 3; turn++) {
      computer.run({ maxSeconds: 0.1 });
      expect(computer.seconds).toBeLessThanOrEqual(0.1 * turn + 1e-9);
      computer.type('\n');
    }
    expect(computer.run({ maxSeconds: 0.1 })).toBe('timeout');
  });

  test('gets to the end of its time at the highest speed', () => {
    const computer = switchOn();
    computer.speed = Number.MAX_VALUE;
    computer.load('10 goto 10');
    computer.type('nt=0\nrun\n');
    expect(computer.run({ maxSeconds: 0.0001 })).toBe('timeout');
    computer.advance(0.0001);
    expect(computer.seconds).toBeCloseTo(0.0002, 9);
    expect(computer.state).toBe('running');
  });
});

test('a GET that finds no key is reported at the same moment, however short the runs are', () => {
  const [whole, sliced] = [aboutToRun('10 get a$:sleep 9'), aboutToRun('10 get a$:sleep 9')];
  whole.run();
  while (sliced.run({ maxSeconds: 0.0001 }) === 'timeout') expect(sliced.seconds).toBeLessThan(whole.seconds);
  expect(sliced.seconds).toBe(whole.seconds);
});

test('a breakpoint does not carry the time past the deadline', () => {
  const c128 = aboutToRun('10 if 1 then a=2');
  c128.breakpoints = [10];
  c128.run();
  const before = c128.seconds;
  c128.speed = 1e-6;
  c128.step();
  c128.run({ maxSeconds: 0.1 });
  expect(c128.seconds - before).toBeCloseTo(0.1, 9);
});
