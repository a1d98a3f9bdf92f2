import { runInThisContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128, ListingError } from '../../interpreter/index.js';
import { pokeBytes, pokeWord, TEXT_END_POINTER, TEXT_START } from '../setup/memory.js';
import { aboutToRun } from '../setup/running.js';
import { runs, upTo } from './whole-machine.js';
import { command, poke, programBytes, VICTIM } from './robustness-damage.js';

const MAX_SECONDS = 1;

/** This measures nothing. It turns a loop that never ends into a failure that can be shrunk. */
const HANG_MILLISECONDS = 10_000;

function withWatchdog(action: () => void) {
  Object.assign(globalThis, { watchedAction: action });
  runInThisContext('watchedAction()', { timeout: HANG_MILLISECONDS });
}

/** Types a line, gives it its time, and stops it. Returns the error that it met, if any. */
function obey(c128: C128, line: string) {
  const deadline = c128.seconds + MAX_SECONDS;
  c128.type(`${line}\n`);
  if (c128.run({ maxSeconds: MAX_SECONDS }) === 'timeout') expect(c128.seconds).toBeCloseTo(deadline);
  expect(c128.seconds).toBeLessThan(deadline + MAX_SECONDS);
  const error = c128.lastError?.message;
  expect(error ?? 'NONE').toMatch(/^[A-Z]/);
  if (c128.state !== 'ready') c128.pressRestore();
  expect(c128.screenCells()).toHaveLength(25);
  return error;
}

/** With wild pointers there may be no room, and `load` says so. */
function loadIfThereIsRoom(c128: C128) {
  try {
    c128.load(VICTIM);
  } catch (thrown) {
    if (!(thrown instanceof ListingError)) throw thrown;
  }
}

test('any bytes as a program give at worst a BASIC error or a notice', () => {
  const endings = new Set<string | undefined>();
  fc.assert(
    fc.property(programBytes, upTo(5, command), (bytes, commands) =>
      withWatchdog(() => {
        const c128 = new C128();
        pokeBytes(c128, TEXT_START, bytes, 0);
        pokeWord(c128, TEXT_END_POINTER, TEXT_START + bytes.length);
        endings.add(obey(c128, 'run'));
        for (const line of commands) obey(c128, line);
      }),
    ),
    runs(100),
  );
  expect(endings.size, 'the ways in which RUN ended').toBeGreaterThan(2);
});

test('any POKEs into a stopped program give at worst a BASIC error or a notice', () => {
  const endings = new Set<string | undefined>();
  fc.assert(
    fc.property(upTo(8, poke), upTo(5, command), (pokes, commands) =>
      withWatchdog(() => {
        const c128 = aboutToRun(VICTIM);
        c128.run();
        for (const { address, value, bank } of pokes) c128.poke(address, value, bank);
        for (const line of commands) endings.add(obey(c128, line));
        loadIfThereIsRoom(c128);
        obey(c128, 'run');
      }),
    ),
    runs(120),
  );
  expect(endings.size, 'the ways in which a command ended').toBeGreaterThan(3);
});
