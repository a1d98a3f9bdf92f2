// A routine that reads a bank returns with that bank's RAM switched in, under the ROMs and without the chips.

import type { Routine } from '../../../machine/c128/cpu/routine.js';
import { BANK_SIZE } from '../../../machine/c128/memory.js';
import type { Runtime } from '../runtime.js';
import { Accumulator, Work } from './accumulators.js';
import type { BANKS, RoutinesFor } from './addresses.js';

export const enum Bank {
  text,
  variables,
}

const CONFIGURATION = 0xff00;
/** A write here chooses the ROMs with bank 0, and a write to the next address the ROMs with bank 1. */
const ROMS_WITH_TEXT = 0xff03;
const COMMON_RAM_END = 0x400;
const FETCH_CYCLES = 15;

const enum Pointer {
  format = 0x3f,
  definition = 0x50,
  descriptor = 0x52,
  blockEnd = 0x5c,
  string = 0x70,
}

export function showRam({ machine }: Runtime, bank: Bank): void {
  machine.bus.store(ROMS_WITH_TEXT + bank, 0);
}

/** Bank 15, which the KERNAL needs. */
export function showSystem({ machine }: Runtime): void {
  machine.bus.store(CONFIGURATION, 0);
}

/** Bytes of a bank's RAM, whatever the processor sees. */
export function bytesIn({ memory }: Runtime, bank: Bank, start: number, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, offset) => {
    const address = (start + offset) & 0xffff;
    return memory.read(address < COMMON_RAM_END ? address : bank * BANK_SIZE + address);
  });
}

/** LDA (pointer),Y in one bank. */
export function bankRoutines(runtime: Runtime): RoutinesFor<typeof BANKS> {
  const fetching =
    (bank: Bank, pointer: number): Routine =>
    (registers, cpu) => {
      const address = runtime.memory.readWord(pointer) + registers.y;
      registers.a = cpu.result(bytesIn(runtime, bank, address, 1)[0]);
      runtime.clock.charge(FETCH_CYCLES);
      showRam(runtime, bank);
    };

  return {
    showSystem: () => showSystem(runtime),
    fetchTextByIndex: fetching(Bank.text, Work.index),
    fetchTextByBlockEnd: fetching(Bank.text, Pointer.blockEnd),
    fetchTextByFound: fetching(Bank.text, Work.found),
    fetchTextByString: fetching(Bank.text, Pointer.string),
    fetchVariableByFormat: fetching(Bank.variables, Pointer.format),
    fetchVariableByDefinition: fetching(Bank.variables, Pointer.definition),
    fetchVariableByDescriptor: fetching(Bank.variables, Pointer.descriptor),
    fetchVariableByBlockEnd: fetching(Bank.variables, Pointer.blockEnd),
    fetchVariableByAccumulator: fetching(Bank.variables, Accumulator.integer),
    fetchVariableByFound: fetching(Bank.variables, Work.found),
    fetchVariableByString: fetching(Bank.variables, Pointer.string),
  };
}
