import { Arrays } from '../arrays.js';
import { numberAfter } from '../screen.js';
import { Session } from '../session.js';
import { type Point, readView, type View } from './view.js';

export const Key = { up: '\x91', down: '\x11', left: '\x9d', right: '\x1d', enter: '\r' };
const WHITE = 1;

/** The cursor keys that lead from one square to another. */
export function walk(from: Point, to: Point): string {
  const steps = (count: number, back: string, on: string) => (count < 0 ? back : on).repeat(Math.abs(count));
  return steps(to.x - from.x, Key.left, Key.right) + steps(to.y - from.y, Key.up, Key.down);
}

/** Dungeon Core as its player sees it, and a way behind the scenes for tests. */
export class Game extends Session {
  readonly arrays = new Arrays(this.c128);

  constructor() {
    super('dungeon-core');
  }

  /** Letters, digits and the members of `Key`. */
  keys(keys: string): this {
    return this.press(Uint8Array.from(keys.toUpperCase(), (key) => key.charCodeAt(0)));
  }

  /** Gives up the game in progress, if there is one, and begins another. */
  start(dungeon: number): this {
    if (this.c128.state === 'ready') this.keys(`run${Key.enter}`);
    else this.keys(this.isOver ? 'y' : 'qyy');
    return this.keys(`${dungeon}${Key.enter}`);
  }

  get view(): View {
    return readView(this.screen, this.c128.screenCells());
  }

  /** The square of the map's white marker. */
  get marker(): Point {
    const cells = this.c128.screenCells();
    const column = (y: number) =>
      cells[y].slice(0, 22).findIndex((cell) => cell.reverse && cell.colour === WHITE);
    const row = cells.findIndex((_, y) => column(y) > 0);
    return { x: (column(row) - 1) / 2, y: (row - 1) / 2 };
  }

  get wantsAnyKey(): boolean {
    return this.screen.trimEnd().endsWith('KEY');
  }

  get isOver(): boolean {
    return this.screen.includes('PLAY AGAIN');
  }

  get isHeartTaken(): boolean {
    return this.screen.includes('HAS TAKEN THE HEART');
  }

  get depth(): number {
    return numberAfter(this.isOver ? 'DEPTH +' : 'FLOOR', this.screen);
  }

  /** Takes the first wall offered for the free door, if there is a choice. */
  acceptDoor(): this {
    return this.screen.includes('FREE DOOR') ? this.keys(Key.enter) : this;
  }

  /** Builds the room of a slot (1 to 6) wherever the game finds it a place. */
  placeAnywhere(slot: number): this {
    this.keys(`${slot}f`);
    if (this.screen.includes('STALL AND END')) return this.keys('y');
    return this.screen.includes('IT FITS:') ? this.keys(Key.enter).acceptDoor() : this.readOn();
  }

  /** Ends the phase, and skips the party's visit. */
  endPhase(): this {
    this.keys('e');
    if (!this.wantsAnyKey && !/NEW MANA|RED ROOMS FIRST/.test(this.screen)) this.keys(' ');
    return this.readOn();
  }

  readOn(): this {
    while (this.wantsAnyKey) this.keys(' ');
    return this;
  }
}
