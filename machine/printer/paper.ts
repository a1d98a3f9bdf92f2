import type { Notices } from '../notices.js';

/** In UTF-16 code units. */
const LONGEST_PRINTOUT = 1_000_000;
/** What is left when the limit is passed. The gap makes cutting rare. */
const KEPT = 900_000;

const COLUMNS = 80;

/** The text that has been printed and not yet taken. */
export class Paper {
  readonly state = { text: '', column: 0 };

  constructor(private readonly notices: Notices) {}

  /** The head goes back after 80 columns, but the text gets no line end, so that a long line of BASIC stays whole. */
  print(text: string, columns: number): void {
    this.state.column = (this.state.column + columns) % COLUMNS;
    this.append(text);
  }

  newLine(): void {
    this.state.column = 0;
    this.append('\n');
  }

  /** Text cannot be overprinted, so the head never moves left. */
  moveTo(column: number): void {
    const gap = column - this.state.column;
    if (gap > 0 && column < COLUMNS) this.print(' '.repeat(gap), gap);
  }

  take(): string {
    const { text } = this.state;
    this.state.text = '';
    return text;
  }

  private append(text: string): void {
    const { state } = this;
    state.text += text;
    if (state.text.length <= LONGEST_PRINTOUT) return;
    state.text = state.text.slice(-KEPT).replace(/^[\udc00-\udfff]/, '');
    this.notices.add('The printout has passed a million characters, so its start was dropped.');
  }
}
