import { Editor } from '../../../machine/c128/locations.js';
import { within } from '../errors.js';
import { asCondition } from '../expressions/conversions.js';
import { referenceTo, type Subscripts } from '../expressions/references.js';
import type { Builders, Expression, Reference } from '../nodes.js';
import { toAddress } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { currentMode } from '../statements/graphics/modes.js';
import { colourOf } from '../statements/screen.js';
import type { Name } from '../variables/name.js';
import { numberFunction } from './call.js';

class Peek implements Expression {
  constructor(
    private readonly address: Expression,
    private readonly end: number,
  ) {}

  evaluate(runtime: Runtime): number {
    const { hardware, memory, flow, locations, idleInterrupts } = runtime;
    const address = toAddress(this.address.evaluate(runtime));
    idleInterrupts.beforeAccess(address);
    // Programs that find themselves in memory read the ROM's text pointer, which nothing else here needs.
    if (address === locations.textPointer || address === locations.textPointer + 1) {
      memory.writeWord(locations.textPointer, flow.addressOf(this.end));
    }
    return hardware.bus.read(address, memory.read(locations.bank));
  }
}

/** The argument is evaluated, and ignored. */
class Pos implements Expression {
  constructor(private readonly argument: Expression) {}

  evaluate(runtime: Runtime): number {
    this.argument.evaluate(runtime);
    return runtime.hardware.editor.column;
  }
}

class Pointer implements Expression {
  constructor(private readonly reference: Reference) {}

  evaluate(runtime: Runtime): number {
    const address = this.reference.find(runtime);
    return address === runtime.locations.zero ? 0 : address & 0xffff;
  }
}

function freeBytes(bank: number, { program, strings }: Runtime): number {
  if (within(bank, 0, 1) === 0) return program.freeBytes & 0xffff;
  return strings.collectAndCount() & 0xffff;
}

/** The window's height and width are both one short. */
function windowSize(which: number, { memory, hardware }: Runtime): number {
  if (within(which, 0, 2) === 2) return hardware.editor.columns;
  const [near, far] =
    which === 0 ? [Editor.windowTop, Editor.windowBottom] : [Editor.windowLeft, Editor.windowRight];
  return (memory.read(far) - memory.read(near)) & 0xff;
}

export const systemFunctions: Builders = {
  Peek,
  Pos: (argument: Expression) => new Pos(asCondition(argument)),
  Pointee: (name: Name, subscripts?: Subscripts) => new Pointer(referenceTo(name, subscripts)),
  Fre: numberFunction(freeBytes),
  Rclr: numberFunction((source, runtime) => colourOf(runtime, source) + 1),
  Rgr: numberFunction((_, runtime) => currentMode(runtime)),
  Rwindow: numberFunction(windowSize),
};
