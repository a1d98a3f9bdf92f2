import type { Hardware } from '../../machine/c128/hardware.js';
import type { Memory } from '../../machine/c128/memory/index.js';
import type { Clock } from '../../machine/c128/timing/clock.js';
import { Replay } from './calls/replay.js';
import { Code } from './execution/code.js';
import { Flow } from './execution/flow.js';
import { IdleInterrupts } from './execution/idle-interrupts.js';
import type { Stack } from './execution/stack.js';
import { DriveStatus } from './io/drive-status.js';
import { Prompt } from './io/prompt.js';
import { Terminal } from './io/terminal.js';
import { KernalQueue } from './kernal-calls/queue.js';
import type { Language } from './language.js';
import type { Locations } from './locations.js';
import type { Arithmetic } from './numbers/index.js';
import type { Scratch } from './rom-entries/scratch.js';
import { Program } from './text/program.js';
import type { Costs } from './timing/costs.js';
import { Arrays } from './variables/arrays.js';
import { VariablePointer } from './variables/pointer.js';
import type { Strings } from './variables/strings.js';
import { Variables } from './variables/variables.js';
import { Hooks } from './wedges/hooks.js';
import { Vectors } from './wedges/vectors.js';

/** What statements work with. It is a class because the host then knows the type of each field, and checks none. */
export class Runtime {
  readonly language: Language;
  readonly locations: Locations;
  readonly scratch: Scratch;
  readonly costs: Costs;
  readonly arithmetic: Arithmetic;
  readonly hardware: Hardware;
  readonly memory: Memory;
  readonly clock: Clock;
  readonly program: Program;
  readonly code: Code;
  readonly idleInterrupts: IdleInterrupts;
  readonly flow: Flow;
  readonly replay: Replay;
  readonly stack: Stack;
  readonly variables: Variables;
  readonly variablePointer: VariablePointer;
  readonly arrays: Arrays;
  readonly strings: Strings;
  readonly driveStatus: DriveStatus;
  readonly kernalQueue: KernalQueue;
  readonly terminal: Terminal;
  readonly vectors: Vectors;
  readonly hooks: Hooks;
  readonly prompt: Prompt;

  constructor(hardware: Hardware, language: Language) {
    const { memory, clock } = hardware;
    const { locations, costs, housekeeping } = language;
    this.language = language;
    this.locations = locations;
    this.scratch = language.rom.scratch;
    this.costs = costs;
    this.arithmetic = language.arithmetic;
    this.hardware = hardware;
    this.memory = memory;
    this.clock = clock;
    const vectors = (this.vectors = new Vectors(memory, language));
    const code = (this.code = new Code(memory, language, vectors));
    const program = (this.program = new Program(memory, language, () => code.forget()));
    const strings = (this.strings = language.createStrings(hardware));
    const pointer = new VariablePointer(memory, language.setsVariablePointer ? locations.variablePointer : 0);
    const arrays = (this.arrays = new Arrays(memory, clock, strings, pointer, locations, costs));
    this.variables = new Variables(memory, clock, arrays, pointer, locations, costs);
    this.variablePointer = pointer;
    const idleInterrupts = (this.idleInterrupts = new IdleInterrupts(hardware));
    const stack = (this.stack = language.createStack(hardware));
    const flow = (this.flow = new Flow(memory, clock, program, code, idleInterrupts, stack, language));
    this.replay = new Replay(flow, program.text);
    const driveStatus = (this.driveStatus = new DriveStatus(hardware, strings, locations));
    const kernalQueue = (this.kernalQueue = new KernalQueue(hardware, language.rom.at.nextCall));
    const hooks = (this.hooks = new Hooks(hardware, flow, vectors, language));
    const isAtPrompt = (): boolean => flow.activity.kind === 'prompt' || hooks.state.isInPromptWedge;
    this.terminal = new Terminal(hardware, code, strings, driveStatus, kernalQueue, isAtPrompt, language);
    this.prompt = new Prompt(hardware, this.terminal, program, flow, strings, hooks, language, (line) =>
      housekeeping.afterEdit(this, line),
    );
  }
}
