import { PortLine } from '../../../machine/c128/chips/processor-port.js';
import type { Hardware } from '../../../machine/c128/hardware.js';
import { Io, Screen } from '../../../machine/c128/locations.js';
import type { Clock } from '../../../machine/c128/timing/clock.js';

/** Keeps the clock's count of work a small integer. */
const MOST_WORK = 2 ** 29;

/** Between the screen and this address, the C128 keeps more of the system's variables. */
const LAST_SYSTEM_ADDRESS = 0x12ff;

/**
 * The real machine does a handful of statements between two interrupts, so serving each would take most of our time.
 * While they have nothing to do but count, self-contained statements run on, and the frames are counted afterwards.
 */
export class IdleInterrupts {
  isOn = false;
  /** The clock's work at which to stop. */
  limit = 0;
  /** The clock's work at the last place where an interrupt could have come. */
  mark = 0;
  private readonly clock: Clock;

  constructor(private readonly hardware: Hardware) {
    this.clock = hardware.clock;
  }

  begin(deadline: number): void {
    this.isOn = true;
    this.mark = this.clock.work;
    this.limit = Math.min(this.clock.workAt(deadline), MOST_WORK) | 0;
  }

  /** For PEEK and POKE. The skipping goes on only where neither an interrupt nor the interpreter keeps anything. */
  beforeAccess(address: number): void {
    if (this.isOn && !this.isPlainMemory(address)) this.end();
  }

  /** Leaves the machine as if it had taken each interrupt that was due at the mark. */
  end(): void {
    if (!this.isOn) return;
    const { clock } = this;
    const { work } = clock;
    this.isOn = false;
    this.limit = 0;
    clock.work = this.mark;
    this.hardware.interrupts.serveIdleFrames();
    clock.work = work;
  }

  private isPlainMemory(address: number): boolean {
    if (address < Io.vic)
      return (
        address > LAST_SYSTEM_ADDRESS || (address >= Screen.start && address < Screen.start + Screen.cells)
      );
    // While the other bank of the colour RAM is selected, a skipped interrupt might have switched back from it.
    const isUsualBank = this.hardware.videoLines.isHigh(PortLine.processorColourBank);
    return address >= Io.colourRam && address < Io.cia1 && isUsualBank;
  }
}
