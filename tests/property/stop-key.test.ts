import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withEmptyDisk } from '../setup/disks.js';
import { pokeBytes } from '../setup/memory.js';
import { startOn } from '../setup/running.js';
import { runs } from './whole-machine.js';

/** Counts to 65,536, asks the KERNAL about STOP, and returns only if it is down. */
const SLOW_POLL = [0xe8, 0xd0, 0xfd, 0xc8, 0xd0, 0xfa, 0x20, 0xe1, 0xff, 0xd0, 0xf5, 0x60];
/** Waits for STOP to go down, and then for it to come up. */
const DOWN_AND_UP = [0x20, 0xe1, 0xff, 0xd0, 0xfb, 0x20, 0xe1, 0xff, 0xf0, 0xfb, 0x60];

const STATEMENTS = [
  'play "qcdefg"',
  'play "hcm"',
  'sound 1,4000,30:sound 1,5000,30',
  'graphic 1:circle 1,160,100,90',
  'graphic 1:box 1,0,0,90,40,,1',
  'graphic 1:draw 1,0,0 to 319,199 to 0,199',
  'graphic 1,1:paint 1,0,0',
  'graphic 1:sshape a$,0,0,40,40:gshape a$,9,9',
  'sleep 2',
  'wait 162,64:wait 162,64,64',
  'scratch "a":dsave "a"',
  'scratch "b":bsave "b",p4864 to p6000:bload "b"',
  'directory',
  'list',
  'if 1 then if 1 then play "cde"',
  'get a$',
  'getkey a$',
  'sys 4864',
];

function started(listing, code = SLOW_POLL) {
  const c128 = startOn(withEmptyDisk(), listing);
  pokeBytes(c128, 4864, code);
  c128.advance(0.1);
  return c128;
}

test.each(STATEMENTS)('one tap on STOP, at any moment and speed, ends a loop of %s', (statement) => {
  const taps = fc.record({
    milliseconds: fc.integer({ min: 0, max: 700 }),
    speed: fc.constantFrom(1, 1, 3, 20),
    isTrapped: fc.boolean(),
    isRestored: fc.boolean(),
  });
  const stops = fc.property(taps, ({ milliseconds, speed, isTrapped, isRestored }) => {
    const c128 = started(`10 ${isTrapped ? 'trap 40' : 'rem'}\n20 ${statement}\n30 goto 20\n40 poke 251,er`);
    c128.speed = speed;
    c128.advance(milliseconds / 1000);
    expect(c128.state).not.toBe('ready');
    c128.pressStop();
    c128.advance(0.05);
    if (isRestored) c128.restore(c128.snapshot());
    for (let second = 0; second < 30 && c128.state !== 'ready'; second++) c128.advance(1);
    expect(c128.state).toBe('ready');
    if (isTrapped) expect(c128.peek(251)).toBe(30);
    else expect(c128.screenText()).toMatch(/BREAK IN [123]0/);
  });
  fc.assert(stops, runs(5));
});

test('machine code sees the key come up again', () => {
  const c128 = started('10 sys 4864:print "up"', DOWN_AND_UP);
  c128.pressStop();
  c128.advance(0.5);
  expect(c128.screenText()).toMatch(/^UP/m);
});

test.each([
  ['at INPUT', '10 input a$:sleep 1:print "done"', '\n'],
  ['at the prompt', '10 end\n20 sleep 1:print "done"', 'goto 20\n'],
])('a tap %s does not stop what comes later', (_, listing, keys) => {
  const c128 = started(listing);
  c128.pressStop();
  c128.advance(0.1);
  c128.type(keys);
  c128.advance(2);
  expect(c128.screenText()).toMatch(/^DONE/m);
});
