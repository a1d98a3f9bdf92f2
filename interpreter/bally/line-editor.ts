import { Code } from '../../machine/astrocade/characters.js';
import type { Keypad } from '../../machine/astrocade/keypad.js';
import { LONGEST_TEXT } from './limits.js';
import type { Terminal } from './terminal.js';
import { crunch, spell } from './words.js';

/** A byte takes seven keys at most, so this many make a line that is too long, whatever follows them. */
const MOST_KEYS = 8 * LONGEST_TEXT;

/** Gathers a line from the keypad, for the prompt and for INPUT. */
export class LineEditor {
  readonly state = { typed: '' };

  constructor(
    private readonly keypad: Keypad,
    private readonly terminal: Terminal,
  ) {}

  /** The line as it is stored. If that needs another key, or more than one batch, it gives nothing and goes on at the next call. */
  readLine(): string | undefined {
    for (let taken = 0; taken < MOST_KEYS; taken += 1) {
      const code = this.keypad.take();
      if (code === undefined) return undefined;
      if (code === Code.go) return this.endLine();
      if (code === Code.erase) this.erase();
      else {
        this.state.typed += String.fromCharCode(code);
        this.terminal.echo(code);
      }
    }
    return undefined;
  }

  abandon(): void {
    this.state.typed = '';
  }

  private endLine(): string {
    const { typed } = this.state;
    this.terminal.echo(Code.go);
    this.state.typed = '';
    return crunch(typed.slice(0, MOST_KEYS));
  }

  private erase(): void {
    const { state } = this;
    if (state.typed === '') return;
    const shown = spell(state.typed.charCodeAt(state.typed.length - 1));
    for (let left = shown.length; left > 0; left -= 1) this.terminal.echo(Code.erase);
    state.typed = state.typed.slice(0, -1);
  }
}
