import { NO_80_COLUMNS, type Notices } from '../../notices.js';
import type { Chip } from './chip.js';

/** What a read finds where nothing answers. */
export const OPEN_BUS = 0;

export const EMPTY_SLOT: Chip = { peek: () => OPEN_BUS, write: () => undefined };

/** Its status always says "ready", so that a program which waits for it goes on. */
const VDC_STATUS = 0xa2;

/** Stands where the 80-column chip would. */
export class AbsentVdc implements Chip {
  constructor(private readonly notices: Notices) {}

  peek(address: number): number {
    return address & 1 ? OPEN_BUS : VDC_STATUS;
  }

  read(address: number): number {
    this.notices.add(NO_80_COLUMNS);
    return this.peek(address);
  }

  write(): void {
    this.notices.add(NO_80_COLUMNS);
  }
}
