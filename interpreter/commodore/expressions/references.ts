import { BasicError, fail } from '../errors.js';
import { RESERVED_VALUES } from '../functions/reserved.js';
import {
  type Builder,
  type Builders,
  type Expression,
  Fault,
  type Reference,
  type Variable,
} from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { Name, type VariableType } from '../variables/name.js';
import { Operand } from './operand.js';
import { FloatElement, FloatVariable, IntegerValue, StringElement, StringVariable } from './values.js';

const LARGEST_SUBSCRIPT = 32767;

export class Simple implements Reference {
  readonly type: VariableType;

  constructor(readonly name: Name) {
    this.type = name.type;
  }

  find({ variables }: Runtime): number {
    return variables.find(this.name.slot);
  }

  locate({ variables }: Runtime): number {
    return variables.locate(this.name);
  }
}

export function toSubscript(value: number): number {
  return value >= 0 && value < LARGEST_SUBSCRIPT + 1 ? value | 0 : fail(BasicError.IllegalQuantity);
}

export class Subscripts {
  /** Reused, which is safe because the only way back in here, a function that calls itself, never returns. */
  private readonly values: number[];

  readonly operands: readonly Operand[];

  constructor(expressions: readonly Expression[]) {
    this.operands = expressions.map((expression) => new Operand(expression));
    this.values = expressions.map(() => 0);
  }

  evaluate(runtime: Runtime): readonly number[] {
    const { operands, values } = this;
    for (let index = 0; index < operands.length; index += 1)
      values[index] = toSubscript(operands[index].evaluate(runtime));
    return values;
  }
}

/** Even reading an element makes its array. */
abstract class AnyElement implements Reference {
  readonly type: VariableType;

  constructor(readonly name: Name) {
    this.type = name.type;
  }

  abstract locate(runtime: Runtime): number;

  find(runtime: Runtime): number {
    return this.locate(runtime);
  }
}

export class TableElement extends AnyElement {
  constructor(
    name: Name,
    readonly subscripts: Subscripts,
  ) {
    super(name);
  }

  locate(runtime: Runtime): number {
    return runtime.arrays.locate(this.name, this.subscripts.evaluate(runtime));
  }
}

export class ListElement extends AnyElement {
  constructor(
    name: Name,
    readonly subscript: Operand,
  ) {
    super(name);
  }

  locate(runtime: Runtime): number {
    return runtime.arrays.locateInList(this.name, toSubscript(this.subscript.evaluate(runtime)));
  }
}

function valueOf(name: Name, subscripts?: Subscripts): Expression {
  const reference = referenceTo(name, subscripts);
  if (name.type === 'integer') return new IntegerValue(reference);
  if (name.type === 'string')
    return subscripts ? new StringElement(reference) : new StringVariable(name.slot);
  return subscripts ? new FloatElement(reference) : new FloatVariable(name.slot);
}

/** A name such as TI, which stands for a value of the system's unless it has subscripts. */
export class ReservedName extends Name {
  constructor(
    { spelling, type }: Name,
    readonly value: Expression,
  ) {
    super(spelling, type);
  }
}

export function namesWith(reserved: typeof RESERVED_VALUES): Builder {
  return (text: string): Name => {
    const name = Name.parse(text);
    const value = reserved[name.spelling];
    return value ? new ReservedName(name, value) : name;
  };
}

/** TI$ is the one reserved name that can be assigned. It has no place in the table, which marks it. */
const CLOCK: Variable = { type: 'string', locate: ({ locations }) => locations.zero };

export function referenceTo(name: Name, subscripts?: Subscripts): Reference {
  if (!subscripts) return new Simple(name);
  const { operands } = subscripts;
  return operands.length === 1 ? new ListElement(name, operands[0]) : new TableElement(name, subscripts);
}

export function variableNamed(name: Name, subscripts?: Subscripts): Variable {
  if (subscripts || !(name instanceof ReservedName)) return referenceTo(name, subscripts);
  return name.spelling === 'TI$' ? CLOCK : new Fault(BasicError.Syntax);
}

export const references: Builders = {
  name: namesWith(RESERVED_VALUES),
  Subscripts: (expressions: Expression[], unclosed?: Fault) =>
    new Subscripts(unclosed ? [...expressions, unclosed] : expressions),
  Variable: (name: Name, subscripts?: Subscripts) => variableNamed(name, subscripts),
  Value: (name: Name, subscripts?: Subscripts): Expression =>
    name instanceof ReservedName && !subscripts ? name.value : valueOf(name, subscripts),
};
