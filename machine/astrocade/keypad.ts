import { characterOf, Code } from './characters.js';
import { type Clock, CYCLES_PER_SECOND } from './clock.js';

/**
 * The keys by row, from the left: what each types alone, and after the three colour shifts of the bottom row.
 * GO, ERASE, PAUSE and HALT stand for themselves.
 */
const LAYOUT = [
  ['⏎', '⏸/\\', '⏹', '÷[]'],
  ['7ABC', '8DEF', '9GHI', '×JKL'],
  ['4MNO', '5PQR', '6STU', '-VWX'],
  ['1YZ!', "2←'→", '3↑.↓', '+&@*'],
  [' $,?', '0<">', '⌫(;)', '=#%:'],
];

const NAMED: Readonly<Partial<Record<number, string>>> = { [Code.go]: '⏎', [Code.erase]: '⌫' };

/** The real keypad has no buffer. A live key is kept for this long, so that a quick typist loses none. */
const PATIENCE = CYCLES_PER_SECOND / 2;

/** The 24 keys. A host gives whole characters, so the shifts are never seen to be down. */
export class Keypad {
  readonly state = {
    /** The outside queue, and how much of it has been read. */
    typed: [] as number[],
    typedRead: 0,
    live: [] as { code: number; until: number }[],
    held: [] as number[],
  };

  constructor(private readonly clock: Clock) {}

  get hasQueuedKey(): boolean {
    return this.state.typedRead < this.state.typed.length;
  }

  type(codes: Iterable<number>): void {
    for (const code of codes) this.state.typed.push(code);
  }

  /** A key that does not type only shows in the ports. */
  press(code: number, types: boolean): void {
    this.dropStale();
    if (types) this.state.live.push({ code, until: this.clock.now + PATIENCE });
    this.state.held.push(code);
  }

  release(code: number): void {
    this.state.held = this.state.held.filter((held) => held !== code);
  }

  releaseAll(): void {
    this.state.held = [];
  }

  take(): number | undefined {
    const { state } = this;
    this.dropStale();
    if (state.live.length > 0) return state.live.shift()?.code;
    if (this.hasQueuedKey) return state.typed[state.typedRead++];
    state.typed.length = state.typedRead = 0;
    return undefined;
  }

  /** A bit for each key that is down, from the top row. Columns are counted from the right. */
  column(column: number): number {
    const characters = this.state.held.map((code) => NAMED[code] ?? characterOf(code));
    const isDown = (key: string): boolean =>
      characters.some((character) => character && key.includes(character));
    return LAYOUT.reduce((bits, keys, row) => bits | (isDown(keys[3 - column]) ? 1 << row : 0), 0);
  }

  private dropStale(): void {
    this.state.live = this.state.live.filter(({ until }) => until > this.clock.now);
  }
}
