// What a recording cannot show: RESTORE, handlers that never end, and snapshots of the first release.

import { describe, expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../../machine/c128/timing/clock.js';
import { readFixture } from '../setup/fixtures.js';
import { pokeBytes } from '../setup/memory.js';
import { aboutToRun, afterRun, restored } from '../setup/running.js';

const [SETUP, HANDLER] = [0x1300, 0x1380];
const COUNTER = 254;

const put = (address: number, value: number) => [0xa9, value, 0x8d, address & 0xff, address >> 8];
const jump = (address: number) => [0x4c, address & 0xff, address >> 8];
const hook = (vector: number) => [0x78, ...put(vector, HANDLER & 0xff), ...put(vector + 1, HANDLER >> 8)];
const timer = (cia: number) => [...put(cia + 5, 20), ...put(cia + 14, 0x11), ...put(cia + 13, 0x81)];
const COUNT = [0xe6, COUNTER];
const CLI = 0x58;

/** The setup ends with CLI and RTS. */
function running(setup: number[], handler: number[], rest = 'do:n=n+1:loop') {
  const c128 = aboutToRun(`10 sys ${SETUP}:${rest}`);
  pokeBytes(c128, SETUP, [...setup, CLI, 0x60]);
  pokeBytes(c128, HANDLER, handler);
  c128.advance(0.2);
  return c128;
}

function restores(c128: C128) {
  c128.pressRestore();
  c128.type('print 6*7\n');
  c128.run({ maxSeconds: 0.5 });
  return c128.screenText().includes(' 42');
}

describe('time runs out, and RUN/STOP with RESTORE ends', () => {
  test.each([
    ['an endless IRQ handler', hook(788), jump(HANDLER)],
    ['an IRQ that is never acknowledged', hook(788), jump(0xff33)],
    ['a handler that interrupts itself for ever', hook(788), [CLI, ...jump(HANDLER + 1)]],
    ['a vector that leads back to the dispatcher', hook(788), jump(0xff17)],
    ['an endless NMI handler', [...hook(792), ...timer(0xdd00)], jump(HANDLER)],
    ['an endless BRK handler', [...hook(790), 0, 0], [0, 0]],
    ['a timer that leaves the system no time', [...put(0xdc04, 9), ...timer(0xdc00), ...put(0xdc05, 0)], []],
    ['a handler with the ROM banked out', [...hook(0xfffe), ...put(0xff00, 0x3e), CLI, 0xd0, 0xfe], [0x40]],
  ])('%s', (_, setup, handler) => {
    const c128 = running(setup, handler);
    expect(c128.run({ maxSeconds: 0.1 })).toBe('timeout');
    expect(c128.seconds).toBeCloseTo(0.3);
    expect(restores(c128)).toBe(true);
  });
});

describe('RESTORE', () => {
  test.each(['792,51:poke 793,255', '792,98', '792,125', '808,100'])('is turned off by POKE %s', (poke) => {
    const c128 = running([], [], `poke ${poke}:do:loop`);
    expect([restores(c128), c128.state, c128.notices]).toEqual([false, 'running', []]);
  });

  test("goes through a program's handler to the system's", () => {
    const c128 = running(hook(792), [...COUNT, ...jump(0xfa40)]);
    expect([restores(c128), c128.peek(COUNTER), c128.peek(793)]).toEqual([true, 1, 0xfa]);
  });

  test('goes through the restart vector', () => {
    const c128 = running(hook(2560), [...COUNT, ...jump(0x4003)]);
    expect([restores(c128), c128.peek(COUNTER)]).toEqual([true, 1]);
  });

  test('ends its own endless handler at the second press', () => {
    const c128 = running(hook(792), jump(HANDLER));
    expect([restores(c128), restores(c128)]).toEqual([false, true]);
  });

  test('is not pressed for a timer that a handler has acknowledged', () => {
    const c128 = running([...hook(792), ...timer(0xdd00)], [...COUNT, 0xad, 0x0d, 0xdd, ...jump(0xfa40)]);
    expect([c128.state, c128.peek(COUNTER)]).toEqual(['running', 1]);
  });
});

test('a handler keeps time with the host during one long statement', () => {
  const c128 = running(hook(788), [...COUNT, ...jump(0xfa65)], 'dim a(20000)');
  const before = c128.peek(COUNTER);
  c128.advance(0.1);
  expect(c128.peek(COUNTER) - before).toBe(6);
});

test("the system's split screen interrupts twice in a frame, and counts the time once", () => {
  const c128 = running(hook(788), [...COUNT, ...jump(0xfa65)], 'poke 216,96');
  const [calls, jiffies] = [c128.peek(COUNTER), c128.peek(162)];
  c128.advance(10 * (CYCLES_PER_FRAME / CYCLES_PER_SECOND));
  expect([c128.peek(COUNTER) - calls, c128.peek(162) - jiffies]).toEqual([20, 10]);
});

test('an alarm that is to interrupt gives a notice', () => {
  expect(running(put(0xdc0d, 0x84), []).notices).toEqual([expect.stringContaining('alarm')]);
});

test.each(['in-sys', 'in-getin'])('a snapshot of version 1 with a handler hooked goes on: %s', (name) => {
  const c128 = restored(readFixture(`snapshot-1-${name}.gz`));
  expect(c128.run()).toBe('waiting');
  c128.type('a');
  c128.run();
  expect([c128.screenText(), c128.notices]).toEqual([expect.stringContaining('GOT 65 -1'), []]);
});

test('RESTORE ends code that has switched in an empty ROM socket', () => {
  const c128 = new C128();
  // SEI, the internal function ROM at the top, and a JMP to itself.
  pokeBytes(c128, SETUP, [0x78, ...put(0xff00, 0x10), 0x4c, 0x06, 0x13]);
  c128.type(`sys ${SETUP}\n`);
  c128.advance(0.2);
  expect(c128.state).toBe('running');
  c128.pressRestore();
  c128.advance(0.1);
  expect([c128.state, c128.haltedBy]).toEqual(['ready', undefined]);
});

test.each([
  ['before-usr', 'an INPUT has yet to call USR'],
  ['over-chrget', 'a program has written over CHRGET'],
])('snapshot-1-%s runs on, where %s', (name) => {
  const c128 = restored(readFixture(`snapshot-1-${name}.gz`));
  c128.type('7\nprint 5*11\n');
  c128.advance(1);
  expect(c128.screenText()).toMatch(/ 42\s+READY\.\s+PRINT 5\*11\s+55/);
  expect(c128.notices).toEqual([]);
});

test('a handler that nests without end leaves a snapshot of the usual size', () => {
  const c128 = new C128();
  const usual = c128.snapshot().length;
  // CLI, and a JMP to itself.
  pokeBytes(c128, HANDLER, [0x58, 0x4c, 0x81, 0x13]);
  c128.poke(788, HANDLER & 0xff);
  c128.poke(789, HANDLER >> 8);
  c128.advance(0.3);
  expect(c128.snapshot().length).toBeLessThan(usual + 40_000);
});

test('a USR that gets its address while INPUT waits stops with a notice', () => {
  const c128 = afterRun('10 def fna(x)=usr(x):input a(fna(1))');
  c128.poke(4634, SETUP >> 8);
  c128.type('7\n');
  c128.run();
  expect(c128.haltedBy).toMatch(/address of USR/);
});

test('a second RESTORE ends an NMI handler that empties the stack and never returns', () => {
  const LDX_FF_TXS = [0xa2, 0xff, 0x9a];
  const c128 = running(hook(792), [...LDX_FF_TXS, ...jump(HANDLER + 3)], `sys ${HANDLER + 3}`);
  expect(restores(c128)).toBe(false);
  expect(restores(c128)).toBe(true);
});
