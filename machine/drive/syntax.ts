import type { Entry, FileType } from './disk/directory.js';
import { DosError, fail } from './errors.js';
import type { Model } from './models.js';
import type { Petscii } from './names.js';

/** The size of the drive's command buffer. */
export const LONGEST_COMMAND = 41;

/** A RETURN at the end, or last but one, is not part of a command. Numbers sent as bytes are read before this. */
export function trimCommand(text: Petscii): Petscii {
  const command = text.replace(text.endsWith('\r') ? /(?<=[^])\r$/ : /(?<=[^])\r[^]$/, '');
  return command.length > LONGEST_COMMAND ? fail(DosError.lineTooLong) : command;
}

/** Of what stands before the colon only the last character counts. */
export const isOnSecondDrive = (text: Petscii): boolean => /^[^:]*1:/.test(text);
export const withoutDrive = (text: Petscii): Petscii => text.slice(text.indexOf(':') + 1);

/** The name in `0:NAME`. There is no drive 1. */
export function parseFileName(text: Petscii, model: Model): Petscii {
  return isOnSecondDrive(text) ? fail(model.secondDriveError) : withoutDrive(text);
}

const TYPES: Readonly<Partial<Record<string, FileType>>> = { S: 'seq', P: 'prg', U: 'usr', L: 'rel' };
const MODES: Readonly<Partial<Record<string, Mode>>> = { R: 'read', W: 'write', A: 'append', M: 'salvage' };

/** `salvage` reads a file that was never closed. */
export type Mode = 'read' | 'write' | 'append' | 'salvage';

/** Only the first letter counts, so that `SEQ` is as good as `S`. */
const typeNamed = (word: Petscii, model: Model): FileType | undefined =>
  word.startsWith('C') && model.name === '1581' ? 'cbm' : TYPES[word.charAt(0)];

/** Patterns, and perhaps a type, as in `0:A*,B*=S`. */
export function parseSelection(text: Petscii, model: Model): (entry: Entry) => boolean {
  const [names, typeName = ''] = text.split('=');
  const patterns = names.split(',').map((name) => parseFileName(name, model));
  const type = typeName.startsWith('R') ? 'rel' : typeNamed(typeName, model);
  return (entry) =>
    (type ?? entry.type) === entry.type &&
    patterns.some((pattern) => model.matches(pattern, entry.paddedName));
}

export interface OpenRequest {
  name: Petscii;
  replace: boolean;
  type: FileType | undefined;
  mode: Mode | undefined;
  recordLength: number | undefined;
}

/** Reads `@0:NAME,S,W`, with type and mode in either order, or `NAME,L,` and a record length as one byte. */
export function parseOpenRequest(text: Petscii, model: Model): OpenRequest {
  const [file, ...options] = trimCommand(text).split(',');
  const words = options.slice(0, options[0]?.startsWith('L') ? 1 : 2).reverse();
  return {
    name: parseFileName(file, model),
    replace: text.startsWith('@'),
    type: words.map((word) => typeNamed(word, model)).find(Boolean),
    mode: words.map((word) => MODES[word.charAt(0)]).find(Boolean),
    recordLength: /^[^,]*,L[^,]*,([^])/.exec(text)?.[1].charCodeAt(0),
  };
}
