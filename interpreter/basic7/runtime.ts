import type { Clock } from '../../machine/c128/clock.js';
import type { Machine } from '../../machine/c128/machine.js';
import type { Memory } from '../../machine/c128/memory.js';
import { Replay } from './calls/replay.js';
import { Coasting } from './coasting.js';
import { Code } from './code.js';
import { DriveStatus } from './drive-status.js';
import { Flow } from './flow.js';
import { KernalQueue } from './kernal-calls/queue.js';
import { Prompt } from './prompt.js';
import { Stack } from './stack.js';
import { Terminal } from './terminal.js';
import { Program } from './text/program.js';
import { Arrays } from './variables/arrays.js';
import { Strings } from './variables/strings.js';
import { Variables } from './variables/variables.js';
import { Hooks } from './wedges/hooks.js';

/** What statements work with. */
export interface Runtime {
  readonly machine: Machine;
  readonly memory: Memory;
  readonly clock: Clock;
  readonly program: Program;
  readonly code: Code;
  readonly coasting: Coasting;
  readonly flow: Flow;
  readonly replay: Replay;
  readonly stack: Stack;
  readonly variables: Variables;
  readonly arrays: Arrays;
  readonly strings: Strings;
  readonly driveStatus: DriveStatus;
  readonly kernalQueue: KernalQueue;
  readonly terminal: Terminal;
  readonly hooks: Hooks;
  readonly prompt: Prompt;
}

export function createRuntime(machine: Machine): Runtime {
  const { memory, clock } = machine;
  const code = new Code(memory);
  const program = new Program(memory, () => code.forget());
  const coasting = new Coasting(machine);
  const flow = new Flow(memory, clock, program, code, coasting);
  const strings = new Strings(memory, clock);
  const arrays = new Arrays(memory, clock, strings);
  const variables = new Variables(memory, clock, arrays);
  const driveStatus = new DriveStatus(machine, strings);
  const kernalQueue = new KernalQueue(machine);
  const terminal = new Terminal(machine, code, driveStatus, kernalQueue);
  const hooks = new Hooks(machine, flow);
  const prompt = new Prompt(machine, terminal, program, flow, strings, hooks);
  const stack = new Stack(memory);
  return {
    machine,
    memory,
    clock,
    program,
    code,
    coasting,
    flow,
    replay: new Replay(flow, program.text),
    stack,
    variables,
    arrays,
    strings,
    driveStatus,
    kernalQueue,
    terminal,
    hooks,
    prompt,
  };
}
