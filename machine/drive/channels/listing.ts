import type { Entry } from '../disk/directory.js';
import type { Volume } from '../disk/volume.js';
import { PADDING, type Petscii } from '../names.js';
import { parseSelection } from '../syntax.js';

/** The address of a PET's BASIC. The computer moves the program, and mends its links. */
const LOAD_ADDRESS = '\x01\x04';
const DUMMY_LINK = '\x01\x01';
const END_OF_PROGRAM = '\0\0';
const REVERSE_ON = '\x12';
const FILE_LINE_LENGTH = 27;
const LAST_LINE_LENGTH = 25;

const line = (number: number, text: Petscii): Petscii =>
  `${DUMMY_LINK}${String.fromCharCode(number & 0xff, (number >> 8) & 0xff)}${text}\0`;

/** The directory as a BASIC program, whose line numbers are counts of blocks. `request` is what follows the `$`. */
export function listDirectory({ disk, directory, bam }: Volume, request: Petscii): Petscii {
  const { paddedName, idAndDosType } = directory.label;
  const title = `${REVERSE_ON}"${paddedName}" ${idAndDosType}`.replaceAll(PADDING, ' ');
  const files = [...directory.entries()].filter(
    parseSelection(/^\d?$/.test(request) ? `${request}:*` : request, disk.format.model),
  );
  return [
    LOAD_ADDRESS,
    line(0, title),
    ...files.map((entry) => line(entry.blocks, describe(entry))),
    line(bam.blocksFree, 'BLOCKS FREE.'.padEnd(LAST_LINE_LENGTH)),
    END_OF_PROGRAM,
  ].join('');
}

/** The closing quote takes the place of the first shifted space, so that the rest of the name stands outside it. */
function describe({ paddedName, blocks, type, closed, locked }: Entry): Petscii {
  const indent = ' '.repeat(blocks < 10 ? 3 : blocks < 100 ? 2 : 1);
  const name = (paddedName + PADDING).replace(/["\xa0]([^]*)/, (_, rest: Petscii) => `"${unshifted(rest)}`);
  return `${indent}"${name}${closed ? ' ' : '*'}${type.toUpperCase()}${locked ? '<' : ''}`.padEnd(
    FILE_LINE_LENGTH,
  );
}

const unshifted = (text: Petscii): Petscii =>
  text.replace(/[\x80-\xff]/g, (each) => String.fromCharCode(each.charCodeAt(0) & 0x7f));
