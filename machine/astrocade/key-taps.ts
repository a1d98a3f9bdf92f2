import { type Clock, CYCLES_PER_SECOND } from './clock.js';

/** From the program's first look, so that it can go on to read the other switches. */
const SHORTEST_PUSH = 0.1 * CYCLES_PER_SECOND;
/** Between two taps, for a program that waits for a switch to open. */
const SHORTEST_REST = 0.04 * CYCLES_PER_SECOND;
/** Later than this, a tap would move things long after the hand has stopped. */
const PATIENCE = CYCLES_PER_SECOND;
/** A few steps of the stick wait much longer, so that they outlast a game's pause between two turns. */
const STEERING_PATIENCE = 10 * CYCLES_PER_SECOND;
const MOST_STEPS_AHEAD = 8;

/**
 * A host's keys, standing in for switches. A BASIC program looks at those only now and then, so a tap that it has
 * not seen waits for its next look.
 */
export class KeyTaps<Name extends string> {
  readonly state = {
    /** Each key that is down, whether it came after a tap, and when the program first saw it. */
    held: [] as { name: Name; isBehind: boolean; seenAt?: number }[],
    waiting: [] as { name: Name; until: number }[],
    /** Keys that are up again, and count for a little longer. */
    lingering: [] as { name: Name; until: number }[],
    lookedAt: -STEERING_PATIENCE,
  };

  constructor(
    private readonly clock: Clock,
    private readonly steers: (name: Name) => boolean,
  ) {}

  press(name: Name): void {
    this.dropStale();
    const { held, waiting, lingering } = this.state;
    if (!held.some((key) => key.name === name))
      held.push({ name, isBehind: waiting.length + lingering.length > 0 });
  }

  release(name: Name): void {
    const { state } = this;
    const key = state.held.find((each) => each.name === name);
    state.held = state.held.filter((each) => each !== key);
    this.dropStale();
    if (key?.seenAt !== undefined) state.lingering.push({ name, until: key.seenAt + SHORTEST_PUSH });
    else if (key) this.keepTap(name);
  }

  releaseAll(): void {
    for (const { name } of this.state.held) this.release(name);
  }

  /** The program's look: the switches that count as closed. A key that is down waits its turn behind earlier taps. */
  look(): Name[] {
    const { state } = this;
    const now = (state.lookedAt = this.clock.now);
    this.dropStale();
    const tap = state.lingering.length === 0 ? state.waiting.shift() : undefined;
    if (tap) state.lingering.push({ name: tap.name, until: now + SHORTEST_PUSH });
    for (const key of state.held) if (!key.isBehind || state.lingering.length === 0) key.seenAt ??= now;
    const closed = [
      ...state.held.filter(({ seenAt }) => seenAt !== undefined),
      ...state.lingering.filter(({ until }) => now < until),
    ];
    return closed.map(({ name }) => name);
  }

  /** A tap that follows steps of the stick waits as long as they do. None is kept unless a program has been looking. */
  private keepTap(name: Name): void {
    const { waiting, lookedAt } = this.state;
    const { now } = this.clock;
    const isSteering = this.steers(name) || waiting.some((tap) => this.steers(tap.name));
    const patience = isSteering && waiting.length < MOST_STEPS_AHEAD ? STEERING_PATIENCE : PATIENCE;
    if (now - lookedAt < patience) waiting.push({ name, until: now + patience });
  }

  private dropStale(): void {
    const { state, clock } = this;
    state.waiting = state.waiting.filter(({ until }) => clock.now < until);
    state.lingering = state.lingering.filter(({ until }) => clock.now < until + SHORTEST_REST);
  }
}
