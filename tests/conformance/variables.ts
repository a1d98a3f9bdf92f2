// Where BASIC keeps its values, as questions that a case can ask.

import type { C128 } from '../../interpreter/index.js';
import { peekWord } from '../setup/memory.js';
import type { Read } from './questions.js';
import type { Roms } from './starts.js';

const VARIABLE_SIZE = 7;
/** The top bits of a name give its type. These are the bytes in a float, and in a string's descriptor. */
const VALUE_SIZES: Partial<Record<number, number>> = { 0x0000: 5, 0x8000: 3 };

function layout(c128: C128, roms: Roms) {
  const [variables, arrays, arraysEnd, strings, stringsEnd] = [0, 2, 4, 6, 10].map((offset) =>
    peekWord(c128, roms.variablePointers + offset, 0),
  );
  return { variables, arrays, arraysEnd, strings, stringsEnd };
}

/** The pointers come first: once they agree, the stretches of memory are the same on both machines. */
export function questionsOnVariables(c128: C128, roms: Roms) {
  const { variables, arraysEnd, strings, stringsEnd } = layout(c128, roms);
  const stretch = (from: number, to: number) =>
    from < to ? [`? memory ${roms.variablesBank} ${from} ${to - from}`] : [];
  return [
    `? memory 0 ${roms.variablePointers} 8`,
    ...stretch(variables, arraysEnd),
    ...stretch(strings, stringsEnd),
  ];
}

function* floatsAndStrings(c128: C128, roms: Roms) {
  const bank = roms.variablesBank;
  const { variables, arrays, arraysEnd } = layout(c128, roms);
  const sizeFor = (name: number) => VALUE_SIZES[peekWord(c128, name, bank) & 0x8080];
  for (let name = variables; name < arrays; name += VARIABLE_SIZE) {
    const size = sizeFor(name);
    if (size) yield { at: name + 2, size };
  }
  for (
    let name = arrays, end;
    name < arraysEnd && (end = name + peekWord(c128, name + 2, bank)) > name;
    name = end
  ) {
    const size = sizeFor(name);
    for (let at = name + 5 + 2 * c128.peek(name + 4, bank); size && at < end; at += size) yield { at, size };
  }
}

/** After a zero exponent or a zero length come whatever bytes the ROM had at hand. They read as 0 here. */
export function withoutLeftovers(read: Read, c128: C128, roms: Roms): Read {
  return async (bank, address, length) => {
    const bytes = Uint8Array.from(await read(bank, address, length));
    for (const { at, size } of bank === roms.variablesBank ? floatsAndStrings(c128, roms) : []) {
      if (bytes[at - address] === 0) bytes.fill(0, at - address, at - address + size);
    }
    return bytes;
  };
}
