import type { C128 } from '../../interpreter/index.js';
import { peekWord } from '../setup/memory.js';

const ARRAYS_START = 49;
const ARRAYS_END = 51;
const VARIABLE_BANK = 1;
/** The name, the size in bytes, the count of dimensions and the length of the only one. */
const HEADER_BYTES = 7;
const FLOAT_BYTES = 5;
const DESCRIPTOR_BYTES = 3;

/** Reads a running program's one-dimensional arrays out of bank 1, without disturbing it. */
export class Arrays {
  constructor(private readonly c128: C128) {}

  numbers(name: string): number[] {
    return this.elements(name, FLOAT_BYTES).map((address) => {
      const exponent = this.byte(address);
      const mantissa = [1, 2, 3, 4].reduce((sum, offset) => sum * 256 + this.byte(address + offset), 0);
      const signed = mantissa >= 2 ** 31 ? -mantissa : mantissa + 2 ** 31;
      return exponent === 0 ? 0 : signed * 2 ** (exponent - 160);
    });
  }

  strings(name: string): string[] {
    return this.elements(name, DESCRIPTOR_BYTES).map((address) => {
      const text = this.word(address + 1);
      return String.fromCharCode(
        ...Array.from({ length: this.byte(address) }, (_, at) => this.byte(text + at)),
      );
    });
  }

  private elements(name: string, elementBytes: number): number[] {
    const array = this.find(name);
    const length = (this.word(array + 2) - HEADER_BYTES) / elementBytes;
    return Array.from({ length }, (_, index) => array + HEADER_BYTES + index * elementBytes);
  }

  private find(name: string): number {
    const [first = 0, second = 0] = Buffer.from(name.replace('$', '').toUpperCase());
    const storedName = first + 256 * (name.endsWith('$') ? second + 128 : second);
    for (let at = this.word(ARRAYS_START); at < this.word(ARRAYS_END); at += this.word(at + 2)) {
      if (this.word(at) === storedName) return at;
    }
    throw new Error(`The program has no array ${name}`);
  }

  private byte(address: number): number {
    return this.c128.peek(address, VARIABLE_BANK);
  }

  private word(address: number): number {
    return peekWord(this.c128, address, VARIABLE_BANK);
  }
}
