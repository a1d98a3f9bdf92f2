const SLOWEST = 1e-9;
const FASTEST = 1e6;

/** Beyond these limits a statement would take infinite time, or too little to move the clock at all. */
export function effectiveSpeed(speed: number): number {
  return Math.min(Math.max(speed, SLOWEST), FASTEST);
}
