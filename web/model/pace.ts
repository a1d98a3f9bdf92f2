import type { HomeComputer } from '../../interpreter/index.js';
import { GAME_SPEED } from '../../programs/catalogue.js';
import type { Speed } from './project.js';

/** Of the 16.7 in a frame. The rest is for drawing and for keys. */
const BUSY_MILLISECONDS = 12;
/** More than any host can keep up. */
const SPRINT_SPEED = 100_000;
/** A sprint does what the original does in two seconds, which is a millisecond or so of the host's time. */
const SPRINT_SECONDS = 2 / SPRINT_SPEED;

/** Gives the machine its turn. At any speed, its clock moves on by just these seconds. */
export function takeTurn(machine: HomeComputer, speed: Speed, seconds: number): void {
  const left = speed === 'flat out' ? sprint(machine, seconds) : seconds;
  machine.speed = speed === 'original' ? 1 : GAME_SPEED;
  machine.advance(left);
}

/** Runs in short bursts until the host's time is up, and returns the seconds that have still to pass. */
function sprint(machine: HomeComputer, seconds: number): number {
  const deadline = performance.now() + BUSY_MILLISECONDS;
  let left = seconds;
  machine.speed = SPRINT_SPEED;
  for (; left > SPRINT_SECONDS && performance.now() < deadline; left -= SPRINT_SECONDS)
    machine.advance(SPRINT_SECONDS);
  return left;
}
