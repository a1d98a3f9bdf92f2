import { DosError, fail } from '../errors.js';
import { NAME_LENGTH, type Petscii, bytesOf, padded, petsciiOf, unpadded } from '../names.js';
import { type Disk, at, linkTo } from './disk.js';
import { BLOCK_SIZE, type Block, type Place } from './formats.js';

/** In the order of their codes. `cbm` is a 1581's partition. */
const FILE_TYPES = ['del', 'seq', 'prg', 'usr', 'rel', 'cbm'] as const;
export type FileType = (typeof FILE_TYPES)[number] | '???';

const ENTRY_SIZE = 32;
/** Well over a track. A longer chain is a file's data, and following every entry in that could take minutes. */
const MOST_BLOCKS = 64;
const Field = { type: 2, first: 3, name: 5, sideSector: 21, recordLength: 23, blocks: 30 } as const;
const TypeBits = { code: 0x07, locked: 0x40, closed: 0x80 } as const;
export const NO_BLOCK: Block = { track: 0, sector: 0 };

/** A file, as the directory describes it. */
export interface Entry {
  readonly slot: Place;
  readonly type: FileType;
  readonly closed: boolean;
  readonly locked: boolean;
  /** All sixteen characters, since a listing shows what stands after the first shifted space too. */
  readonly paddedName: Petscii;
  readonly first: Block;
  readonly sideSector: Block;
  readonly recordLength: number;
  readonly blocks: number;
}

export const nameOf = (entry: Entry): Petscii => unpadded(entry.paddedName);

/** The chain of blocks that lists the files, eight to a block. */
export class Directory {
  constructor(private readonly disk: Disk) {}

  get label(): { paddedName: Petscii; id: Petscii; idAndDosType: Petscii } {
    this.disk.checkFormatted();
    const { header, labelOffset } = this.disk.format;
    const text = petsciiOf(this.disk.read(header).slice(labelOffset, labelOffset + NAME_LENGTH + 7));
    const idAndDosType = text.slice(NAME_LENGTH + 2);
    return { paddedName: text.slice(0, NAME_LENGTH), id: idAndDosType.slice(0, 2), idAndDosType };
  }

  /** Lazy, so that the files before a damaged block can still be found. */
  *entries(): Generator<Entry> {
    for (const slot of this.slots()) if (!this.isVacant(slot)) yield this.read(slot);
  }

  find(pattern: Petscii): Entry | undefined {
    const { model } = this.disk.format;
    for (const entry of this.entries()) if (model.matches(pattern, entry.paddedName)) return entry;
    return undefined;
  }

  findExactly(name: Petscii): Entry | undefined {
    for (const entry of this.entries()) if (nameOf(entry) === name) return entry;
    return undefined;
  }

  vacantSlot(): Place | undefined {
    return [...this.slots()].find((slot) => this.isVacant(slot));
  }

  read(slot: Place): Entry {
    const bytes = this.disk.read(slot).slice(slot.offset, slot.offset + ENTRY_SIZE);
    const byte = (field: number): number => bytes[field] ?? 0;
    return {
      slot,
      type: FILE_TYPES[byte(Field.type) & TypeBits.code] ?? '???',
      closed: (byte(Field.type) & TypeBits.closed) !== 0,
      locked: (byte(Field.type) & TypeBits.locked) !== 0,
      paddedName: petsciiOf(bytes.subarray(Field.name, Field.name + NAME_LENGTH)),
      first: this.disk.link(slot, slot.offset + Field.first),
      sideSector: this.disk.link(slot, slot.offset + Field.sideSector),
      recordLength: byte(Field.recordLength),
      blocks: byte(Field.blocks) + 256 * byte(Field.blocks + 1),
    };
  }

  write(entry: Entry): void {
    const code = FILE_TYPES.findIndex((type) => type === entry.type) & TypeBits.code;
    const bytes = new Uint8Array(ENTRY_SIZE);
    bytes[Field.type] = code | (entry.closed ? TypeBits.closed : 0) | (entry.locked ? TypeBits.locked : 0);
    bytes.set(linkTo(entry.first), Field.first);
    bytes.set(bytesOf(entry.paddedName), Field.name);
    bytes.set(linkTo(entry.sideSector), Field.sideSector);
    bytes[Field.recordLength] = entry.recordLength;
    bytes.set([entry.blocks & 0xff, entry.blocks >> 8], Field.blocks);
    this.writeField(entry, Field.type, bytes.subarray(Field.type));
  }

  rename(entry: Entry, name: Petscii): void {
    this.writeField(entry, Field.name, bytesOf(padded(name)));
  }

  /** Only the type is cleared, which is what lets a program bring a scratched file back. */
  remove(entry: Entry): void {
    this.writeField(entry, Field.type, [0]);
  }

  private writeField({ slot }: Entry, field: number, bytes: ArrayLike<number>): void {
    this.disk.write(at(slot, slot.offset + field), bytes);
  }

  private isVacant(slot: Place): boolean {
    return this.disk.byte(at(slot, slot.offset + Field.type)) === 0;
  }

  private *slots(): Generator<Place> {
    this.disk.checkFormatted();
    let blocks = 0;
    for (const block of this.disk.chain(this.disk.format.directory)) {
      if (++blocks > MOST_BLOCKS) fail(DosError.directoryError, block, 'the directory runs on into a file');
      for (let offset = 0; offset < BLOCK_SIZE; offset += ENTRY_SIZE) yield at(block, offset);
    }
  }
}
