import type { Joystick, JoystickPort } from '../../../interpreter/index.js';
import { Arrays } from '../arrays.js';
import { holdJoystick } from '../joysticks.js';
import { panel } from '../screen.js';
import { Session } from '../session.js';

const ROWS = 9;
export const COLUMNS = 15;
export const SQUARES = Array.from({ length: ROWS * COLUMNS }, (_, square) => square);
export const KEYS = ['KEY 1', 'KEY 2', 'KEY 3', 'KEY 4'];
export const GOALS = [...KEYS, 'TREASURE'];
export const Cursor = { up: 145, down: 17, left: 157, right: 29 } as const;
export const RETURN = 13;
export const RUN_STOP = 3;

export const rowOf = (square: number) => Math.floor(square / COLUMNS);
export const columnOf = (square: number) => square % COLUMNS;
const squareNamed = (name: string) => COLUMNS * (Number(name[1]) - 1) + name.charCodeAt(0) - 65;

export type Direction = keyof typeof Cursor;

export interface Find {
  player: number;
  square: number;
  object: string;
  points: number;
}

/** Treasure Hunt as its players see it. Only `hidden` and `where` look under the squares. */
export class Game extends Session {
  constructor() {
    super('treasure-hunt');
  }

  start(board: number, players = 2): this {
    if (this.c128.state !== 'ready' && !this.isOver) this.press('qy');
    return this.enter(this.isOver ? '' : 'run', `${board}`, `${players}`);
  }

  get isOver(): boolean {
    return this.screen.includes('LIFTS OUT THE TREASURE');
  }

  get player(): number {
    return Number(/PLAYER (\d) +ARROWS/.exec(this.screen)?.[1]);
  }

  get scores(): number[] {
    const text = this.isOver ? this.screen : panel(this.screen, 32, 2, 39, 13).join(' ');
    return [...text.matchAll(/PLAYER ?\d +(\d+)/g)].map(([, score]) => Number(score));
  }

  get goal(): string {
    return panel(this.screen, 32, 19, 39, 19)[0].replace('CHEST', 'TREASURE');
  }

  get isDoubled(): boolean {
    return this.screen.split('\n')[0].includes('2X SCORE');
  }

  /** The square that shows the marker's ring, or -1. */
  get marker(): number {
    const cells = this.c128.screenCells();
    return SQUARES.findIndex((square) => {
      const [left, right] = cells[2 * rowOf(square) + 2].slice(2 * columnOf(square) + 1);
      return left.code === 85 && right.code === 73;
    });
  }

  get find(): Find {
    const match = /PLAYER (\d) DIGS (\w\d): (.*?)(?: \+(\d+))? *$/m.exec(this.screen);
    if (!match) throw new Error(`Nothing has been found:\n${this.screen}`);
    const [, player, name, object, points = 0] = match;
    return { player: Number(player), square: squareNamed(name), object, points: Number(points) };
  }

  /** The squares that agree with the compass reading on show; all of them if there is none. */
  get bearing(): number[] {
    const [, way, name] = / IS ([A-Z -]+) OF (\w\d)/.exec(this.screen.split('\n')[23]) ?? [];
    if (!way) return SQUARES;
    const from = squareNamed(name);
    const sign = (less: string, more: string) => Number(way.includes(more)) - Number(way.includes(less));
    return SQUARES.filter(
      (square) =>
        Math.sign(rowOf(square) - rowOf(from)) === sign('NORTH', 'SOUTH') &&
        Math.sign(columnOf(square) - columnOf(from)) === sign('WEST', 'EAST'),
    );
  }

  /** The name of the object under each square. */
  get hidden(): string[] {
    const arrays = new Arrays(this.c128);
    const names = arrays.strings('n$');
    return arrays.numbers('g').map((object) => names[object]);
  }

  where(object: string): number {
    return this.hidden.indexOf(object);
  }

  routeTo(square: number): Direction[] {
    const { marker } = this;
    const steps = (count: number, back: Direction, on: Direction) =>
      Array<Direction>(Math.abs(count)).fill(count < 0 ? back : on);
    return [
      ...steps(rowOf(square) - rowOf(marker), 'up', 'down'),
      ...steps(columnOf(square) - columnOf(marker), 'left', 'right'),
    ];
  }

  keysTo(square: number): Uint8Array {
    return Uint8Array.from(this.routeTo(square), (direction) => Cursor[direction]);
  }

  dig(square: number): this {
    return this.press(Uint8Array.of(...this.keysTo(square), RETURN));
  }

  uncover(...objects: string[]): this {
    for (const object of objects) this.dig(this.where(object));
    return this;
  }

  /** Holds a joystick for a while, lets go, and waits until the game is ready again. */
  push(port: JoystickPort, joystick: Joystick, seconds = 0.1): this {
    holdJoystick(this.c128, port, joystick, seconds);
    return this.press('').press('');
  }
}
