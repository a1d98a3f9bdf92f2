import type { Debugger } from './debugger.js';
import type { HomeComputer } from './home-computer.js';
import type { LineProfile } from './profiler.js';
import type { OutputOptions, Transcript } from './transcript.js';

/** A machine's debugger and transcript, and the program that they watch. */
export interface Watching {
  readonly debugger: Debugger;
  readonly transcript: Transcript;
  readonly program: { lines(): readonly { number: number }[] };
}

/** The calls of `HomeComputer` that are the same on every machine: the debugger's, the profile's and the transcript's. */
export abstract class Debuggable {
  readonly #watching: () => Watching;

  /** `watching` is asked at each call, because a reset or `restore` replaces those objects. */
  protected constructor(watching: () => Watching) {
    this.#watching = watching;
  }

  takeOutput(options?: { petscii?: false }): string;
  takeOutput(options: { petscii: true }): Uint8Array;
  takeOutput(options?: OutputOptions): string | Uint8Array {
    return this.#watching().transcript.take(options);
  }

  get beforeCommand(): HomeComputer['beforeCommand'] {
    return this.#watching().debugger.beforeCommand;
  }

  set beforeCommand(listener: HomeComputer['beforeCommand']) {
    this.#watching().debugger.beforeCommand = listener;
  }

  get breakpoints(): readonly number[] {
    return this.#watching().debugger.breakpoints;
  }

  set breakpoints(lines: readonly number[]) {
    this.#watching().debugger.breakpoints = lines;
  }

  get isHeld(): boolean {
    return this.#watching().debugger.heldAt !== 0;
  }

  hold(): void {
    this.#watching().debugger.hold();
  }

  step(): void {
    this.#watching().debugger.step();
  }

  proceed(): void {
    this.#watching().debugger.proceed();
  }

  startProfile(): void {
    this.#watching().debugger.startProfile();
  }

  stopProfile(): void {
    this.#watching().debugger.stopProfile();
  }

  profile(): LineProfile[] {
    return this.#watching().debugger.profile(this.#watching().program.lines());
  }
}
