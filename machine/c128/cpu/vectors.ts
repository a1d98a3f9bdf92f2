import { Kernal } from '../locations.js';

/** One of the processor's own vectors, at the top of memory. */
export interface ProcessorVector {
  readonly address: number;
  /** Where the system points it: a routine that saves the registers, and goes on through the vector `inKernal`. */
  readonly dispatcher: number;
  readonly inKernal: number;
}

export const NMI: ProcessorVector = { address: 0xfffa, dispatcher: 0xff05, inKernal: Kernal.restoreVector };
/** BRK shares it. */
export const IRQ: ProcessorVector = {
  address: 0xfffe,
  dispatcher: 0xff17,
  inKernal: Kernal.interruptVector,
};

/** The language's warm start, to which the KERNAL's restart vector points. */
export const RESTART = 0x4003;
