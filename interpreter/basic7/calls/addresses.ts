import type { Memory } from '../../../machine/c128/memory.js';
import { Basic } from '../locations.js';

/** The places in BASIC's ROM that have a part in calls from an expression. */
export const enum Rom {
  checkNumber = 0x77da,
  readOperand = 0x78da,
  checkNewFunction = 0x4c78,
  illegalQuantity = 0x7d28,
}

const JMP = 0x4c;

export const USR_ADDRESS = Basic.userFunction + 1;

/** The RAM of the first snapshots has zeros there. */
export function hasUsr(memory: Memory): boolean {
  return ![0, Rom.illegalQuantity].includes(memory.readWord(USR_ADDRESS));
}

export function resetUsr(memory: Memory): void {
  memory.write(Basic.userFunction, JMP);
  memory.writeWord(USR_ADDRESS, Rom.illegalQuantity);
}
