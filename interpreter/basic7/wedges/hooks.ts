import type { Machine } from '../../../machine/c128/machine.js';
import { IN_MACHINE_CODE } from '../calls/last-act.js';
import type { Flow } from '../flow.js';
import { Basic } from '../locations.js';
import { Entry, STANDARD_ROUTINES, Vector } from './addresses.js';
import { isHooked } from './vectors.js';

/** The ROMs and bank 0, without the chips: what BASIC has in view when it goes through a vector. */
const BASIC_BANK = 14;

/** The vectors that lie between the end of one command and the start of the next. */
const PROMPT_VECTORS = [Vector.error, Vector.mainLoop, Vector.crunch, Vector.crunchKeyword];

const UNHOOKED =
  'A wedge did not come back to the prompt, so CHRGET and the vectors at 768, 770, 772 and 780 were reset.';

/**
 * Knows where a program has hooked BASIC, and hands control over there. From then on the processor runs the wedge and
 * our entries in turn, with all that they know in its registers and in RAM, until an entry goes back to BASIC.
 */
export class Hooks {
  readonly state = { isInPromptWedge: false };
  /** False once a statement has found that no wedge watches statements, and until a write may have changed that. */
  mayWatchStatements = true;

  constructor(
    private readonly machine: Machine,
    private readonly flow: Flow,
  ) {}

  get isChrgetPatched(): boolean {
    return this.machine.memory.ram.subarray(Entry.chrget, Entry.chrgetEnd).some(Boolean);
  }

  hasAny(...vectors: Vector[]): boolean {
    return vectors.some((vector) => isHooked(this.machine.memory, vector));
  }

  changed(address: number): void {
    if (address >= Vector.statement && address < Entry.chrgetEnd) this.mayWatchStatements = true;
  }

  /** If the code returns, BASIC goes on at the text pointer. */
  handOver(entry: number, textPointer = this.flow.position): void {
    this.machine.memory.writeWord(Basic.textPointer, textPointer);
    this.machine.machineCode.call(entry, BASIC_BANK);
    this.flow.waitFor('nothing', IN_MACHINE_CODE);
  }

  handOverAtPrompt(entry: number, textPointer?: number): void {
    this.state.isInPromptWedge = this.mayWatchStatements = true;
    this.handOver(entry, textPointer);
  }

  /** A wedge that fails or hangs on the way to the prompt would do so for every command, also one to take it out. */
  freePrompt(): void {
    if (!this.state.isInPromptWedge) return;
    const { memory, notices } = this.machine;
    this.state.isInPromptWedge = false;
    for (const vector of PROMPT_VECTORS) memory.writeWord(vector, STANDARD_ROUTINES[vector]);
    this.unpatchChrget();
    notices.add(UNHOOKED);
  }

  unpatchChrget(): void {
    this.machine.memory.ram.fill(0, Entry.chrget, Entry.chrgetEnd);
  }
}
