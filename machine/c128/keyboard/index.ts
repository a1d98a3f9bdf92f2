import type { Notices } from '../../notices.js';
import { EditorVectors } from '../editor/vectors.js';
import type { Memory } from '../memory.js';
import { KeyBuffer } from './buffer.js';
import { FunctionKeys } from './function-keys.js';
import { type Keystroke, Modifier } from './layout.js';
import { KeyMatrix } from './matrix.js';
import { KeyScanner } from './scanner.js';

export { type Key, type Keystroke, keystrokeFor } from './layout.js';

export class Keyboard {
  readonly matrix = new KeyMatrix();
  readonly functionKeys: FunctionKeys;
  readonly buffer: KeyBuffer;
  readonly scanner: KeyScanner;

  constructor(memory: Memory, notices: Notices) {
    const { ram } = memory;
    const vectors = new EditorVectors(memory, notices);
    this.functionKeys = new FunctionKeys(ram, vectors);
    this.buffer = new KeyBuffer(ram, this.functionKeys);
    this.scanner = new KeyScanner(ram, this.matrix, this.buffer, vectors);
  }

  get commodoreKeyHeld(): boolean {
    return this.matrix.chord?.modifiers === Modifier.commodore;
  }

  get isAtRest(): boolean {
    return this.matrix.isAtRest && this.buffer.isAtRest && this.scanner.isAtRest;
  }

  /** Whether live keys have been pressed that the coming interrupts will put in the buffer. */
  get hasKeysOnTheWay(): boolean {
    return this.matrix.state.presses.length > 0 || this.buffer.state.arriving.length > 0;
  }

  /** Queues keys outside the machine. One enters the buffer whenever a read finds that empty. */
  type(petscii: Uint8Array): void {
    this.buffer.type(petscii);
  }

  /** A live key: it shows in the matrix at once, and enters the buffer at the next interrupt. */
  keyDown(stroke: Keystroke): void {
    this.matrix.press(stroke);
  }

  keyUp(stroke: Keystroke): void {
    this.matrix.release(stroke);
  }

  releaseAll(): void {
    this.matrix.releaseAll();
  }

  scan(): void {
    this.scanner.scan();
  }
}
