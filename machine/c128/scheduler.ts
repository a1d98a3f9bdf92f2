/** A part of the machine that acts at moments of its own, and may pull the IRQ line. */
export interface EventSource {
  /** The cycle of its next event, or Infinity. */
  readonly nextEvent: number;
  /** Whether it has no work in any coming frame, until a program changes its settings. */
  readonly isIdle: boolean;
  readonly pullsIrq?: boolean;
  fire(): void;
}

/** What has pulled the NMI line: a timer of the second CIA, or the RESTORE key. */
export type NmiCause = 'timer' | 'restore';

/** The timed events, and the processor's two interrupt lines. BASIC and machine code both run up to the next event. */
export class Scheduler {
  /** The NMI line acts when it falls, so the processor remembers that until it has answered. */
  readonly state: { pendingNmi: NmiCause | undefined } = { pendingNmi: undefined };
  /** Both follow from the sources, and `plan` keeps them up to date. */
  nextEvent = Infinity;
  isIrqPulled = false;
  private readonly sources: EventSource[] = [];

  get isIdle(): boolean {
    return !this.isIrqPulled && !this.state.pendingNmi && this.sources.every((source) => source.isIdle);
  }

  /** Events of the same cycle fire in the order of their sources. */
  add(...sources: EventSource[]): void {
    this.sources.push(...sources);
    this.plan();
  }

  /** To be called after anything that may have moved an event or changed the IRQ line. */
  plan(): void {
    let nextEvent = Infinity;
    let isIrqPulled = false;
    for (const source of this.sources) {
      nextEvent = Math.min(nextEvent, source.nextEvent);
      if (source.pullsIrq) isIrqPulled = true;
    }
    this.nextEvent = nextEvent;
    this.isIrqPulled = isIrqPulled;
  }

  /** Fires the earliest events, and gives their cycle. */
  fireNext(): number {
    const moment = this.nextEvent;
    for (const source of this.sources) if (source.nextEvent <= moment) source.fire();
    this.plan();
    return moment;
  }

  pullNmi(cause: NmiCause): void {
    if (this.state.pendingNmi !== 'restore') this.state.pendingNmi = cause;
  }
}
