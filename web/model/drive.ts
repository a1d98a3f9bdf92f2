import type { HomeComputer } from '../../interpreter/index.js';

/** Drive 8. */
export class Drive {
  constructor(private readonly machine: () => HomeComputer) {}

  get disk(): Uint8Array | undefined {
    return this.machine().disk;
  }

  /** Grows whenever the drive writes. */
  get changes(): number {
    return this.machine().diskChanges;
  }
}
