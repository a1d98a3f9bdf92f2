import { effectiveSpeed } from '../speed.js';

export const CYCLES_PER_SECOND = 1_789_773;
export const CYCLES_PER_FRAME = CYCLES_PER_SECOND / 60;

/** Emulated time, in the processor's cycles since power-on. */
export class Clock {
  readonly state = { now: 0, speed: 1 };

  get now(): number {
    return this.state.now;
  }

  /** Work, which the player's speed shortens. */
  charge(cycles: number): void {
    this.state.now += cycles / effectiveSpeed(this.state.speed);
  }

  idleUntil(moment: number): void {
    this.state.now = Math.max(this.state.now, moment);
  }
}
