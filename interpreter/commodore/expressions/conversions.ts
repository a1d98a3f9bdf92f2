import { BasicError } from '../errors.js';
import { type Builders, type Expression, Fault } from '../nodes.js';
import { toAddress, toByte } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { truncationCost } from '../timing/work.js';
import { Constant } from './literals.js';
import { Operand } from './operand.js';

export function mismatch(...evaluated: Expression[]): Fault {
  return new Fault(BasicError.TypeMismatch, evaluated);
}

export function asNumber(value: Expression): Expression {
  return value.isString ? mismatch(value) : value;
}

export function asString(value: Expression): Expression {
  return value.isString || value instanceof Fault ? value : mismatch(value);
}

export function byteOf(value: number, { clock }: Runtime): number {
  const byte = toByte(value);
  clock.work += truncationCost(byte);
  return byte;
}

export class Byte implements Expression {
  constructor(readonly value: Operand) {}

  evaluate(runtime: Runtime): number {
    return byteOf(this.value.evaluate(runtime), runtime);
  }
}

export class ConstantByte implements Expression {
  private readonly cycles: number;

  constructor(readonly byte: number) {
    this.cycles = truncationCost(byte);
  }

  evaluate({ clock }: Runtime): number {
    clock.work += this.cycles;
    return this.byte;
  }
}

class Word implements Expression {
  constructor(private readonly value: Operand) {}

  evaluate(runtime: Runtime): number {
    const word = toAddress(this.value.evaluate(runtime));
    runtime.clock.work += truncationCost(word);
    return word;
  }
}

/** As a condition, a string is true unless it is empty. */
class Length implements Expression {
  constructor(private readonly string: Expression) {}

  evaluate(runtime: Runtime): number {
    const string = this.string.evaluate(runtime);
    runtime.strings.release(string);
    return runtime.strings.lengthOf(string);
  }
}

export function lengthOf(string: Expression): Expression {
  return new Length(string);
}

export function asCondition(value: Expression): Expression {
  return value.isString ? lengthOf(value) : value;
}

function asByte(value: Expression): Expression {
  const isByte = value instanceof Constant && value.evaluate() < 256;
  return isByte ? new ConstantByte(toByte(value.evaluate())) : new Byte(new Operand(asNumber(value)));
}

export const conversions: Builders = {
  Number: (value: Expression) => asNumber(value),
  OfNumber: (value: Expression) => asNumber(value),
  String: (value: Expression) => asString(value),
  OfString: (value: Expression) => asString(value),
  Subject: (value: Expression) => asString(value),
  Byte: asByte,
  OfByte: asByte,
  Word: (value: Expression) => new Word(new Operand(asNumber(value))),
};
