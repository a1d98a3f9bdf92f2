import { BANK_SIZE, type Memory } from '../../../machine/c128/memory/index.js';
import type { Line } from '../../host/line.js';
import { BasicError, fail } from '../errors.js';
import type { LanguageData } from '../language-data.js';
import type { Locations } from '../locations.js';
import { endOfLine, isEndOfText, LINE_HEADER, linkOf, numberOf } from './scanning.js';

export interface Search {
  /** The line, or else the place where it would go. */
  readonly address: number;
  readonly found: boolean;
  readonly passed: readonly number[];
}

/** More lines than fit in a bank: the links must form a ring. */
const MOST_LINES = BANK_SIZE / LINE_HEADER;

/** The tokenised program in bank 0: a chain of lines that ends in a link of zero. */
export class Program {
  readonly text: Uint8Array;
  private readonly locations: Locations;
  private readonly linkBits: number;

  constructor(
    private readonly memory: Memory,
    language: LanguageData,
    private readonly onChange: () => void,
  ) {
    this.text = memory.ram.subarray(0, BANK_SIZE);
    this.locations = language.locations;
    this.linkBits = language.text.linkBits;
  }

  get start(): number {
    return this.memory.readWord(this.locations.textStart);
  }

  get end(): number {
    return this.memory.readWord(this.locations.textEnd);
  }

  get freeBytes(): number {
    return this.limit - this.end;
  }

  get limit(): number {
    return this.memory.readWord(this.locations.textLimit);
  }

  /** Whether LIST, and relinking, take the link at an address for the closing one. */
  endsAt(address: number): boolean {
    return (linkOf(this.text, address) & this.linkBits) === 0;
  }

  lineAt(address: number): Line {
    const body = address + LINE_HEADER;
    return {
      number: numberOf(this.text, address),
      text: this.text.subarray(body, endOfLine(this.text, body)),
    };
  }

  /** Each line once, in the order of memory, whatever the links hold. */
  *addresses(): Generator<number> {
    for (let line = this.start; !isEndOfText(this.text, line); line = this.after(line)) yield line;
  }

  lines(): Line[] {
    return Array.from(this.addresses(), (address) => this.lineAt(address));
  }

  has(number: number): boolean {
    return this.find(number).found;
  }

  /** Follows the links as the ROM does, even bad ones. */
  find(number: number, from = this.start): Search {
    const passed: number[] = [];
    let address = from;
    while (!isEndOfText(this.text, address) && passed.length < MOST_LINES) {
      const here = numberOf(this.text, address);
      if (here >= number) return { address, found: here === number, passed };
      passed.push(address);
      address = linkOf(this.text, address);
    }
    return { address, found: false, passed };
  }

  /** Adds or replaces a line, or with no text deletes it. */
  enter(line: Line): void {
    const { address, found } = this.find(line.number);
    const end = found ? linkOf(this.text, address) : address;
    this.splice(address, end, line.text.length > 0 ? encode([line]) : new Uint8Array());
  }

  /** Deletes the lines from the one at `address` up to the one numbered `last`. */
  deleteRange(address: number, last: number): void {
    const end = this.find(last + 1).address;
    if (end > address) this.splice(address, end, new Uint8Array());
    this.adoptEnd();
  }

  /** Where a program of these lines would end. */
  endOf(lines: readonly Line[]): number {
    return this.start + sizeOf(lines) + 2;
  }

  hasRoomFor(lines: readonly Line[]): boolean {
    return this.fits(this.endOf(lines));
  }

  replace(lines: readonly Line[]): void {
    if (!this.hasRoomFor(lines)) fail(BasicError.OutOfMemory);
    const bytes = encode(lines);
    this.text.set(bytes, this.start);
    this.memory.writeWord(this.start + bytes.length, 0);
    this.adoptEnd();
  }

  /** Takes what has been put into memory, up to `end`, for the program. */
  adoptLoaded(end: number): void {
    this.memory.writeWord(this.locations.textEnd, end);
    this.relink();
  }

  clear(): void {
    this.memory.writeWord(this.start, 0);
    this.memory.writeWord(this.locations.textEnd, this.start + 2);
    this.onChange();
  }

  /** Moves the text up or down, to make room for the bitmap or to take that room back. */
  move(distance: number): void {
    const { start, end } = this;
    if (distance > 0 && !this.fits(end + distance)) fail(BasicError.OutOfMemory);
    this.text.copyWithin(Math.max(start - 1 + distance, 0), Math.max(start - 1, 0), end);
    this.memory.writeWord(this.locations.textStart, start + distance);
    this.adoptEnd();
  }

  /** Points each link past the zero that ends its line, and returns the address of the closing link. */
  relink(): number {
    let line = this.start;
    while (!this.endsAt(line)) {
      const next = this.afterZero(line);
      this.memory.writeWord(line, next);
      line = next;
    }
    this.onChange();
    return line;
  }

  /** A link that points back, into its own line or out of the program is ignored, as it is by RUN and LOAD. */
  private after(line: number): number {
    const link = linkOf(this.text, line);
    return link > endOfLine(this.text, line + LINE_HEADER) && link < this.end ? link : this.afterZero(line);
  }

  /** The ROM takes the first byte of a line for text, even if it is a zero. */
  private afterZero(line: number): number {
    return endOfLine(this.text, line + LINE_HEADER + 1) + 1;
  }

  private adoptEnd(): void {
    this.memory.writeWord(this.locations.textEnd, this.relink() + 2);
  }

  private fits(end: number): boolean {
    return end < this.limit;
  }

  private splice(from: number, to: number, bytes: Uint8Array): void {
    const growth = bytes.length - (to - from);
    if ((growth > 0 && !this.fits(this.end + growth)) || from + bytes.length > BANK_SIZE) {
      fail(BasicError.OutOfMemory);
    }
    this.text.copyWithin(from + bytes.length, to, this.end);
    this.text.set(bytes, from);
    this.memory.writeWord(this.locations.textEnd, this.end + growth);
    this.relink();
  }
}

function sizeOf(lines: readonly Line[]): number {
  return lines.reduce((size, { text }) => size + LINE_HEADER + text.length + 1, 0);
}

/** This only says that a line follows; `relink` fills in the address. */
const ANY_LINK = 0x0101;

function encode(lines: readonly Line[]): Uint8Array {
  const bytes = new Uint8Array(sizeOf(lines));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const { number, text } of lines) {
    view.setUint16(at, ANY_LINK, true);
    view.setUint16(at + 2, number, true);
    bytes.set(text, at + LINE_HEADER);
    at += LINE_HEADER + text.length + 1;
  }
  return bytes;
}
