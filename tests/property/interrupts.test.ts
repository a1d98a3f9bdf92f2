import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { C128 } from '../../interpreter/index.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../../machine/c128/timing/clock.js';
import { readCases } from '../conformance/case-file.js';
import { aboutToRun } from '../setup/running.js';
import { between, runs, upTo } from './whole-machine.js';

/** The recorded programs that have handlers. */
const LISTINGS = readCases('tests/conformance/cases/interrupts.txt')
  .map(({ lines }) => lines.map(({ text }) => text).filter((text) => /^\d/.test(text)))
  .filter((lines) => lines.some((line) => line.includes('sys')) && !lines.join().includes('3584'))
  .map((lines) => lines.join('\n'));

const INTERRUPT_CALL = '"kind":"interrupt"';
/** No run ends on a whole cycle, where the last bit of a sum of slices could tip the balance. */
const END = 1.2001;

const isInHandler = (snapshot: Uint8Array) => Buffer.from(snapshot).includes(INTERRUPT_CALL);

/** Few moments lie in a handler, so it goes on to the next frame's end, where most of them start. */
function advanceToHandler(c128: C128, cycles: number) {
  const frames = (c128.seconds * CYCLES_PER_SECOND) / CYCLES_PER_FRAME;
  c128.advance(((Math.ceil(frames) - frames) * CYCLES_PER_FRAME + cycles) / CYCLES_PER_SECOND);
}

test('slices of time and snapshots in the middle of a handler change nothing', () => {
  let inHandler = 0;
  const cut = fc.tuple(between(0, 60_000), between(1, 70));
  fc.assert(
    fc.property(fc.constantFrom(...LISTINGS), upTo(6, cut), (listing, cuts) => {
      const [whole, sliced] = [aboutToRun(listing), aboutToRun(listing)];
      sliced.advance(0.7);
      for (const [microseconds, cycles] of cuts) {
        sliced.advance(microseconds / 1e6);
        advanceToHandler(sliced, cycles);
        const snapshot = sliced.snapshot();
        if (isInHandler(snapshot)) inHandler += 1;
        sliced.restore(snapshot);
      }
      for (const c128 of [whole, sliced]) c128.advance(END - c128.seconds);
      expect(observed(sliced)).toEqual(observed(whole));
    }),
    runs(40),
  );
  expect(inHandler).toBeGreaterThan(15);
});

/** The zero page, the stack, the screen, and the chips' registers that show the time. */
function observed(c128: C128) {
  const chips = [0xd011, 0xd012, 0xd019, 0xdc04, 0xdc05, 0xdc06, 0xdc07, 0xdc0d, 0xdd04, 0xdd05, 0xdd0d];
  const addresses = [...Array(2048).keys(), ...chips];
  return [c128.state, Uint8Array.from(addresses, (address) => c128.peek(address))];
}
