/** Of sound that nobody takes, only the end is kept. */
const KEPT_SECONDS = 10;

/** A loop of tape, onto which a sound chip is played up to each change. Moments are in the chip's own cycles. */
export class Tape {
  private readonly loop: Float32Array;
  /** Samples are numbered from power-on. */
  private recorded: number;
  private taken: number;

  constructor(
    sampleRate: number,
    private readonly cyclesPerSample: number,
    start: number,
    private readonly sample: (number: number) => number,
  ) {
    this.loop = new Float32Array(sampleRate * KEPT_SECONDS);
    this.recorded = this.taken = this.samplesBefore(start);
  }

  recordUpTo(moment: number): void {
    const { loop } = this;
    const end = this.samplesBefore(moment);
    for (this.recorded = Math.max(this.recorded, end - loop.length); this.recorded < end; this.recorded++)
      loop[this.recorded % loop.length] = Math.max(-1, Math.min(this.sample(this.recorded), 1));
  }

  /** The machine may have run past `moment`. What it played there stays for the next call. */
  take(moment: number): Float32Array {
    const { loop } = this;
    const end = this.samplesBefore(moment);
    this.recordUpTo(moment);
    const start = Math.max(this.taken, this.recorded - loop.length);
    this.taken = Math.max(this.taken, end);
    return new Float32Array(Math.max(end - start, 0)).map((_, index) => loop[(start + index) % loop.length]);
  }

  /** The count stops where adding 1 would no longer change it. */
  private samplesBefore(moment: number): number {
    return Math.min(Math.floor(moment / this.cyclesPerSample), Number.MAX_SAFE_INTEGER);
  }
}
