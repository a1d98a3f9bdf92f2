import { BasicError, fail, messageOf, within } from '../errors.js';
import type { Builders, Expression } from '../nodes.js';
import { formatNumber, readNumber, toAddress } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { toByteString } from '../text/characters.js';
import { formattingCost, numberCost } from '../timing/work.js';
import type { Descriptor } from '../variables/strings.js';
import { numberFunction, stringFunction, textFunction } from './call.js';

export function asc(string: Descriptor, refusesEmpty: boolean, { strings, memory }: Runtime): number {
  if (refusesEmpty && strings.lengthOf(string) === 0) fail(BasicError.IllegalQuantity);
  strings.release(string);
  return strings.lengthOf(string) === 0 ? 0 : memory.read(strings.addressOf(string));
}

export class Asc implements Expression {
  constructor(
    readonly string: Expression,
    /** BASIC 7.0 gives 0 for the empty string, where 2.0 fails. */
    readonly refusesEmpty = false,
  ) {}

  evaluate(runtime: Runtime): number {
    return asc(this.string.evaluate(runtime), this.refusesEmpty, runtime);
  }
}

function dec(string: Descriptor, { strings }: Runtime): number {
  const digits = toByteString(strings.take(string)).replaceAll(' ', '');
  return /^[0-9A-F]{0,4}$/.test(digits) ? parseInt(`0${digits}`, 16) : fail(BasicError.IllegalQuantity);
}

function val(string: Descriptor, { strings, clock, costs }: Runtime): number {
  const text = strings.take(string);
  const { value, end } = readNumber(text, 0);
  clock.charge(text.length * costs.copiedByte + numberCost(costs, text, 0, end));
  return value;
}

function str(value: number, { strings, clock, arithmetic }: Runtime): Descriptor {
  const text = formatNumber(value, arithmetic.multiply);
  clock.charge(formattingCost(value, text));
  return strings.fromCharacters(text);
}

export const textConversions: Builders = {
  Asc: (string: Expression) => new Asc(string),
  Chr: stringFunction((code, { strings }) => strings.fromBytes([code])),
  Val: numberFunction(val),
  Str: stringFunction(str),
  Dec: numberFunction(dec),
  Hex: textFunction((value) => toAddress(value).toString(16).toUpperCase().padStart(4, '0')),
  Err: textFunction((error) => messageOf(within(error, 1, BasicError.FileRead))),
};
