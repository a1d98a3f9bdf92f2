import { Arrays } from '../arrays.js';
import { numberAfter, panel } from '../screen.js';
import { Session } from '../session.js';
import { at, Colour, type Point, readView, SIDE, type View } from './view.js';

export const Key = {
  up: '\x91',
  down: '\x11',
  left: '\x9d',
  right: '\x1d',
  enter: '\r',
  home: '\x13',
  clear: '\x93',
};

/** The PETSCII of letters, digits and the members of `Key`. A line feed is RETURN too. */
export const codesOf = (keys: string) =>
  Uint8Array.from(keys.toUpperCase().replaceAll('\n', Key.enter), (key) => key.charCodeAt(0));

/** The cursor keys that lead from one square to another. */
export function walk(from: Point, to: Point): string {
  const steps = (count: number, back: string, on: string) => (count < 0 ? back : on).repeat(Math.abs(count));
  return steps(to.x - from.x, Key.left, Key.right) + steps(to.y - from.y, Key.up, Key.down);
}

/** Dungeon Core as its player sees it. Only tests look at `arrays`. */
export class Game extends Session {
  readonly arrays = new Arrays(this.c128);

  constructor() {
    super('dungeon-core');
  }

  keys(keys: string): this {
    return this.press(codesOf(keys));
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
      cells[y].slice(0, 22).findIndex((cell) => cell.reverse && cell.colour === Colour.white);
    const row = cells.findIndex((_, y) => column(y) > 0);
    return { x: (column(row) - 1) / 2, y: (row - 1) / 2 };
  }

  get mana(): number {
    return numberAfter('MANA \\(', this.screen);
  }

  get phase(): number {
    return numberAfter('PHASE', this.heading);
  }

  /** The floor that the map shows. */
  get floor(): number {
    return numberAfter('FLOOR', this.heading);
  }

  /** The floor on show, or the depth that the last page states. */
  get depth(): number {
    return this.isOver ? numberAfter('DEPTH +', this.screen) : this.floor;
  }

  /** The two lines under the map. */
  get news(): string {
    return panel(this.screen, 0, 23, 39, 24).join(' ');
  }

  get isStopped(): boolean {
    return this.screen.includes('THE GAME IS STOPPED');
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

  /** Goes to the top left corner first, so it does not matter where the marker or the room in hand is. */
  moveTo(square: Point): this {
    return this.keys(walk(at(SIDE, SIDE), at(0, 0)) + walk(at(0, 0), square));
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
  endPhaseQuickly(): this {
    this.keys('e');
    if (!this.wantsAnyKey && !/NEW MANA|RED ROOMS FIRST/.test(this.screen)) this.keys(' ');
    return this.readOn();
  }

  readOn(): this {
    while (this.wantsAnyKey) this.keys(' ');
    return this;
  }

  private get heading(): string {
    return panel(this.screen, 0, 0, 22, 0)[0];
  }
}
