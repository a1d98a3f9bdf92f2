// Puts a program or a command into a machine, and runs it.
import { C128, type C128Options, type HomeComputer } from '../../interpreter/index.js';

/** Loads a listing, and types RUN and then the keys. No time passes. */
export function startOn<T extends HomeComputer>(machine: T, listing: string | Uint8Array, keys = '') {
  machine.load(listing);
  machine.type(`run\n${keys}`);
  return machine;
}

/** Runs a listing until it ends or wants a key. */
export function runOn<T extends HomeComputer>(machine: T, listing: string | Uint8Array, keys = '') {
  startOn(machine, listing, keys).run();
  return machine;
}

/** A new C128 with RUN typed, before any time has passed. */
export const aboutToRun = (listing: string | Uint8Array, options: C128Options = {}) =>
  startOn(new C128(options), listing);

/** A new C128 that has run a listing. */
export const afterRun = (listing: string | Uint8Array, options: C128Options = {}) =>
  runOn(new C128(options), listing);

/** Types a line and RETURN, and runs until the machine wants a key. */
export function enter<T extends HomeComputer>(machine: T, line: string) {
  machine.type(`${line}\n`);
  machine.run();
  return machine;
}

/** A new C128 in the state of a snapshot, whichever mode that was taken in. */
export function restored(snapshot: Uint8Array) {
  const c128 = new C128();
  c128.restore(snapshot);
  return c128;
}
