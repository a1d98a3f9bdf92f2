import { codesOf, Game, Key } from './game.js';
import { at, cellAt, type Point } from './view.js';

/** Shapes that look the same at every turn, as the listing's DATA spells them. */
export const Shape = { square: 'X', closet: 'XXXX:2', hall: 'XXXXXXXXX:3', greatHall: `${'X'.repeat(16)}:4` };
/** The first of each kind in the listing's tables; the next three are its ranks F, E and D. */
export const Placement = { monster: 0, trap: 4, treasure: 8, rune: 12, obstacle: 16 };

const indexOf = ({ x, y }: Point) => 13 + 12 * y + x;

const IDLE_SECONDS = 0.05;

/** Dungeon Core with a way behind the scenes: RUN/STOP, statements in direct mode, and CONT. */
export class Stage extends Game {
  /** The shapes in the six slots, 0 for none. The first three must be placed. */
  get waiting(): number[] {
    return this.arrays.numbers('hd');
  }

  /** Begins with RUN, whatever the last test left behind. */
  override start(dungeon = 1, ...statements: string[]): this {
    this.stop();
    super.start(dungeon);
    return statements.length > 0 ? this.arrange(...statements) : this;
  }

  /** Gives up and plays again, which is quicker than RUN. */
  restart(dungeon: number): this {
    return super.start(dungeon);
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

  shapeNumber(shape: string): number {
    const [squares, width = '1'] = shape.split(':');
    const widths = this.arrays.numbers('sw');
    return this.arrays
      .strings('sh$')
      .findIndex((each, index) => each === squares && widths[index] === +width);
  }

  /** Holds a room of this shape with its top left corner on a square. */
  hold(shape: string, square: Point): this {
    return this.arrange(`hd(0)=${this.shapeNumber(shape)}`)
      .press('1')
      .moveTo(square);
  }

  /** Takes the first door on offer. */
  build(shape: string, ...squares: Point[]): this {
    for (const square of squares) this.hold(shape, square).press('\n').acceptDoor();
    return this;
  }

  /** Buys with a letter of the panel, and goes back to the panel. */
  buy(letter: string, square: Point, { respawner = false } = {}): this {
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
  roomAt(square: Point, floor = 0): number {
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

  colourAt(square: Point): number {
    return cellAt(this.c128.screenCells(), square).colour;
  }

  /** Leaving the help pages redraws the whole screen. */
  redraw(): this {
    return this.press('h').readOn();
  }

  private resume(): this {
    this.direct('cont');
    return this.redraw();
  }

  private direct(statement: string): void {
    this.stop();
    this.enter(statement);
  }

  /** Goes to BASIC, with a clear screen and no window. */
  private stop(): void {
    if (this.c128.state !== 'ready') {
      this.c128.pressStop();
      for (let read = 0; read < 5; read += 1) this.c128.run();
    }
    this.c128.type(codesOf(Key.home + Key.home + Key.clear));
  }
}

/** The tests share one machine. */
export const game = new Stage();

export const OUTER = at(5, 0);
export const INNER = at(5, 2);

/** Two closets in a row lead from the entrance to the heart. There are no runes, and 100 Mana. */
export const passage = (...statements: string[]) =>
  game
    .start()
    .build(Shape.closet, INNER, OUTER)
    .arrange('p$(0)="":ma=100', ...statements);

/** Floor 0 with all its links and 57 squares. */
export const nearlyDone = () =>
  passage().build(Shape.closet, at(7, 2), at(7, 4), at(7, 6)).build(Shape.greatHall, at(0, 4));

export const finishedFloor = () => nearlyDone().build(Shape.closet, at(4, 7));

export const puts = (placement: number, square: Point) =>
  `p$(0)=p$(0)+chr$(${110 + indexOf(square)})+chr$(${35 + placement})`;

export const range = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);
