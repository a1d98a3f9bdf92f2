import type { EditorVectors } from '../editor/vectors.js';
import { Keys } from '../locations.js';
import { typedToPetscii } from '../petscii.js';

/** F1 to F8, Shift+RUN and HELP. */
const CODES = [133, 137, 134, 138, 135, 139, 136, 140, 131, 132];

const DEFAULTS = [
  'graphic',
  'dload"',
  'directory\n',
  'scnclr\n',
  'dsave"',
  'run\n',
  'list\n',
  'monitor\n',
  'd🭼"*\nrun\n',
  'help\n',
].map(typedToPetscii);

const MAX_TOTAL_LENGTH = 255;

/** The texts of the ten programmable keys: a table of lengths, then the texts end to end. */
export class FunctionKeys {
  constructor(
    private readonly ram: Uint8Array,
    private readonly vectors: EditorVectors,
  ) {}

  /** Whether a key's text is being typed. */
  get active(): boolean {
    return this.ram[Keys.functionKeyCount] !== 0;
  }

  isFunctionKey(petscii: number): boolean {
    return CODES.includes(petscii) && this.vectors.expandsFunctionKeys;
  }

  defineDefaults(): void {
    DEFAULTS.forEach((text, index) => this.define(index, text));
  }

  definition(index: number): Uint8Array {
    const start = Keys.definitions + this.offsetOf(index);
    return this.ram.slice(start, start + this.ram[Keys.definitionLengths + index]);
  }

  /** False, with nothing changed, when there is no room. */
  define(index: number, text: ArrayLike<number>): boolean {
    const { ram } = this;
    const [start, next, end] = [index, index + 1, CODES.length].map((key) => this.offsetOf(key));
    if (end + text.length - ram[Keys.definitionLengths + index] > MAX_TOTAL_LENGTH) return false;
    const texts = ram.subarray(Keys.definitions, Keys.definitions + 2 * MAX_TOTAL_LENGTH);
    texts.copyWithin(start + text.length, next, end);
    texts.set(text, start);
    ram[Keys.definitionLengths + index] = text.length;
    return true;
  }

  /** A key that is pressed while another's text is being typed is ignored. */
  start(petscii: number): void {
    if (this.active) return;
    const index = CODES.indexOf(petscii);
    this.ram[Keys.functionKeyCount] = this.ram[Keys.definitionLengths + index];
    this.ram[Keys.functionKeyIndex] = this.offsetOf(index);
  }

  take(): number {
    this.ram[Keys.functionKeyCount]--;
    return this.ram[Keys.definitions + this.ram[Keys.functionKeyIndex]++];
  }

  private offsetOf(index: number): number {
    let offset = 0;
    for (let key = 0; key < index; key++) offset += this.ram[Keys.definitionLengths + key];
    return offset & 255;
  }
}
