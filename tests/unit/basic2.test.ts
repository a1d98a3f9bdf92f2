import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { C64 } from '../property/whole-machine.js';
import { aboutToRun, restored } from '../setup/running.js';

test('WAIT on the count of keys waits for the host, and takes a typed key', () => {
  const c64 = aboutToRun('10 poke 198,0:wait 198,1:get a$:print "got ";a$', C64);
  expect(c64.run()).toBe('waiting');
  expect(c64.state).toBe('input');
  c64.type('x');
  c64.run();
  expect(c64.screenText()).toContain('GOT X');
});

test('a snapshot keeps the loops and subroutines that are open', () => {
  const c64 = aboutToRun('10 for i=1 to 2:gosub 30:next:print "end";t\n20 end\n30 input a:t=t+a:return', C64);
  c64.run();
  const copy = restored(c64.snapshot());
  copy.type('3\n4\n');
  copy.run();
  expect(copy.screenText()).toContain('END 7');
});

test('the variables show strings that lie in the program, and those that do not', () => {
  const c64 = aboutToRun('10 a$="in":b$=a$+"to":dim c%(1):c%(1)=5', C64);
  c64.run();
  expect(c64.variables()).toEqual([
    { name: 'a$', value: 'in' },
    { name: 'b$', value: 'into' },
    { name: 'c%', value: [0, 5], bounds: [1] },
  ]);
});

test('machine code after the program may reach past the top of BASIC', () => {
  const file = new Uint8Array(2 + 49152 + 4 - 2049).fill(0xea);
  // 10 SYS49152, and there INC 828 and RTS.
  file.set([0x01, 0x08, 0x0c, 0x08, 10, 0, 0x9e, ...Buffer.from('49152'), 0, 0, 0]);
  file.set([0xee, 0x3c, 0x03, 0x60], file.length - 4);
  const c64 = aboutToRun(file, C64);
  c64.run();
  expect([c64.peek(828), c64.lastError, c64.notices]).toEqual([1, undefined, []]);
});

test('CONT in a program goes back to itself until STOP is pressed', () => {
  const c64 = aboutToRun('10 cont:print "past"', C64);
  expect(c64.run({ maxSeconds: 1 })).toBe('timeout');
  c64.pressStop();
  c64.run();
  expect(c64.screenText()).toContain('BREAK IN');
});

test('gives machine code a new seed from the timers at $E09E, as RND(0) does', () => {
  const seedAfter = (wait) => {
    const machine = new C128(C64);
    machine.type(`x=rnd(-1):for i=0 to ${wait}:next:sys 57502\n`);
    machine.run();
    expect(machine.haltedBy).toBeUndefined();
    return [139, 140, 141, 142, 143].map((address) => machine.peek(address));
  };
  expect(seedAfter(1)).not.toEqual(seedAfter(7));
});
