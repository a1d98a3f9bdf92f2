import { Arrays } from '../arrays.js';
import { numberAfter, panel } from '../screen.js';
import { Session } from '../session.js';
import { SIDE } from './view.js';

export const Key = { up: 145, right: 29, down: 17, left: 157, home: 19, clear: 147 };
/** Shapes that look the same at every turn, as the listing's DATA spells them. */
export const Shape = { square: 'X', closet: 'XXXX:2', hall: 'XXXXXXXXX:3', greatHall: `${'X'.repeat(16)}:4` };
/** The first of each kind in the listing's tables; the next three are its ranks F, E and D. */
export const Placement = { monster: 0, trap: 4, treasure: 8, rune: 12, obstacle: 16 };

export type Square = [row: number, column: number];
export const indexOf = ([row, column]: Square) => 13 + 12 * row + column;

const IDLE_SECONDS = 0.05;
const repeat = (key: number, count: number) => Array<number>(count).fill(key);

/** Dungeon Core with a way behind the scenes: RUN/STOP, statements in direct mode, and CONT. */
export class Stage extends Session {
  readonly arrays = new Arrays(this.c128);

  constructor() {
    super('dungeon-core');
  }

  get mana(): number {
    return numberAfter('MANA \\(', this.screen);
  }

  get phase(): number {
    return numberAfter('PHASE', panel(this.screen, 0, 0, 22, 0).join(''));
  }

  get floor(): number {
    return numberAfter('FLOOR', panel(this.screen, 0, 0, 22, 0).join(''));
  }

  /** The two lines under the map. */
  get news(): string {
    return panel(this.screen, 0, 23, 39, 24).join(' ');
  }

  get isOver(): boolean {
    return this.screen.includes('PLAY AGAIN');
  }

  get isStopped(): boolean {
    return this.screen.includes('THE GAME IS STOPPED');
  }

  /** The shapes in the six slots, 0 for none. The first three must be placed. */
  get waiting(): number[] {
    return this.arrays.numbers('hd');
  }

  start(dungeon = 1, ...statements: string[]): this {
    this.direct('run');
    this.enter(`${dungeon}`).showMap();
    return statements.length > 0 ? this.arrange(...statements) : this;
  }

  /** Gives up and plays again, which is quicker than RUN. */
  restart(dungeon: number): this {
    return this.press(`qyy${dungeon}\n`).showMap();
  }

  arrange(...statements: string[]): this {
    for (const statement of statements) this.direct(statement);
    return this.resume();
  }

  ask(expression: string): number {
    this.direct(`print ${expression}`);
    const answer = Number(/^[ -][\d.]+ *$/m.exec(this.screen)?.[0]);
    this.resume();
    return answer;
  }

  keys(...codes: number[]): this {
    return this.press(Uint8Array.from(codes));
  }

  moveTo([row, column]: Square): this {
    const corner = [...repeat(Key.up, SIDE), ...repeat(Key.left, SIDE)];
    return this.keys(...corner, ...repeat(Key.down, row), ...repeat(Key.right, column));
  }

  shapeNumber(shape: string): number {
    const [squares, width = '1'] = shape.split(':');
    const widths = this.arrays.numbers('sw');
    return this.arrays.strings('sh$').findIndex((each, at) => each === squares && widths[at] === +width);
  }

  /** Holds a room of this shape with its top left corner on a square. */
  hold(shape: string, square: Square): this {
    return this.arrange(`hd(0)=${this.shapeNumber(shape)}`)
      .press('1')
      .moveTo(square);
  }

  /** Takes the first door on offer. */
  build(shape: string, ...squares: Square[]): this {
    for (const square of squares) {
      const doors = this.doors().length;
      this.hold(shape, square).press('\n');
      const hasDoor = this.doors()
        .slice(doors)
        .some((rooms) => !rooms.some(isLinkedByTouch));
      if (this.waiting[0] === 0 && !hasDoor) this.press('\n');
    }
    return this;
  }

  /** Buys with a letter of the panel, and goes back to the panel. */
  buy(letter: string, square: Square, { respawner = false } = {}): this {
    return this.press(letter)
      .moveTo(square)
      .press(respawner ? ' ' : '\n')
      .press('x');
  }

  /** Ends the phase with no rooms left to place, watches all that follows, and returns the news. */
  endPhase(): string {
    const phase = this.arrange('hd(0)=0:hd(1)=0:hd(2)=0').phase;
    const news = new Set([this.press('e').news]);
    for (let step = 0; !this.isOver && !(this.phase > phase); step += 1) {
      if (step > 500) throw new Error(`The phase does not end:\n${this.screen}`);
      const before = this.c128.seconds;
      news.add(this.press('').news);
      if (this.c128.seconds - before < IDLE_SECONDS) news.add(this.press('.').news);
    }
    return [...news].join('\n');
  }

  /** 1 is the heart room, 2 to 4 the stairwells, 5 the landing, and 0 rock. */
  roomAt(square: Square, floor = 0): number {
    return Math.max(0, (this.arrays.strings('r$')[floor] ?? '').charCodeAt(indexOf(square) - 1) - 48);
  }

  /** The two rooms of each door, the lower number first. */
  doors(floor = 0): number[][] {
    const pairs = this.arrays.strings('j$')[floor]?.match(/../gs) ?? [];
    return pairs.map((pair) => [...pair].map((room) => room.charCodeAt(0) - 48).sort((a, b) => a - b));
  }

  placementCount(floor = 0): number {
    return (this.arrays.strings('p$')[floor] ?? '').length / 2;
  }

  /** A half stands for the wall between two squares. */
  colourAt([row, column]: Square): number | undefined {
    return this.c128.screenCells()[1 + 2 * row]?.[1 + 2 * column]?.colour;
  }

  /** Leaving the help pages redraws the whole screen. */
  redraw(): this {
    return this.press('h').showMap();
  }

  private showMap(): this {
    for (let page = 0; page < 6 && Number.isNaN(this.mana); page += 1) this.press('.');
    return this;
  }

  private resume(): this {
    this.direct('cont');
    return this.redraw();
  }

  private direct(statement: string): void {
    if (this.c128.state !== 'ready') {
      this.c128.pressStop();
      for (let read = 0; read < 5; read += 1) this.c128.run();
    }
    this.c128.type(Uint8Array.of(Key.home, Key.home, Key.clear));
    this.enter(statement);
  }
}

const isLinkedByTouch = (room: number) => room >= 2 && room <= 5;

/** The tests share one machine. */
export const game = new Stage();

export const OUTER: Square = [5, 0];
export const INNER: Square = [5, 2];

/** Two closets in a row lead from the entrance to the heart. There are no runes, and 100 Mana. */
export const passage = (...statements: string[]) =>
  game
    .start()
    .build(Shape.closet, INNER, OUTER)
    .arrange('p$(0)="":ma=100', ...statements);

/** Floor 0 with all its links and 57 squares. */
export const nearlyDone = () =>
  passage().build(Shape.closet, [7, 2], [7, 4], [7, 6]).build(Shape.greatHall, [0, 4]);

export const finishedFloor = () => nearlyDone().build(Shape.closet, [4, 7]);

export const puts = (placement: number, square: Square) =>
  `p$(0)=p$(0)+chr$(${110 + indexOf(square)})+chr$(${35 + placement})`;

export const range = (count: number, first = 0) => Array.from({ length: count }, (_, at) => first + at);
