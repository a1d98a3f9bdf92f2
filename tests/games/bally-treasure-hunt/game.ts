import { Astrocade, type HandControl } from '../../../interpreter/index.js';
import { holdJoystick } from '../joysticks.js';
import { readListing } from '../session.js';
import { columnOf, rowOf, SQUARES } from '../treasure-hunt/game.js';

export const LISTING = readListing('bally/treasure-hunt');

/** The board is a byte a square from here up: the code of the object's sign, or 0. */
export const BOARD_ADDRESS = -22912;

/** Each step of play ends in this line, which watches the hand control. */
const WAITING_LINE = 4;
const HANG_SECONDS = 60;
/** Long enough for the game to notice at speed 1. */
const TAP_SECONDS = 0.1;
const LOOK_SECONDS = 0.02;

/**
 * The game on an Astrocade of its own. A BASIC error or a hang throws.
 * A square is 15 times its row plus its column, both counted from the bottom left.
 */
export class Game {
  readonly astrocade = new Astrocade();

  constructor(speed = 20) {
    this.astrocade.speed = speed;
    this.astrocade.load(LISTING);
    this.astrocade.type('RUN\n');
    this.settle();
  }

  /** The board depends on the moment, in milliseconds, at which the players are chosen. */
  start(players: number, moment = 0): this {
    this.astrocade.advance(moment / 1000);
    for (let count = 1; count < players; count += 1) this.tap(1, { right: true });
    return this.tap(1, { fire: true }).tap(1, { fire: true });
  }

  /** Lets time pass until the game waits for a hand control. */
  settle(): this {
    const { astrocade } = this;
    astrocade.breakpoints = [WAITING_LINE];
    astrocade.run({ maxSeconds: HANG_SECONDS });
    if (!astrocade.isHeld) throw new Error(`The game has stopped or hangs:\n${this.screen}`);
    astrocade.breakpoints = [];
    astrocade.proceed();
    // The trigger counts only once the game has seen the control at rest.
    astrocade.advance(LOOK_SECONDS / astrocade.speed);
    return this;
  }

  hold(control: number, switches: HandControl, seconds: number): this {
    holdJoystick(this.astrocade, control, switches, seconds);
    return this;
  }

  tap(control: number, switches: HandControl): this {
    return this.hold(control, switches, TAP_SECONDS / this.astrocade.speed).settle();
  }

  /** A key goes down for a moment, and time passes until the next. */
  press(key: 'up' | 'down' | 'left' | 'right' | 'space', secondsAfter = 0.1): this {
    this.astrocade.keyDown({ key });
    this.astrocade.advance(0.05);
    this.astrocade.keyUp({ key });
    return this.wait(secondsAfter);
  }

  wait(seconds: number): this {
    this.astrocade.advance(seconds);
    return this;
  }

  steer(square: number): this {
    for (let at = this.marker; at !== square; at = this.marker) {
      const [across, up] = [columnOf(square) - columnOf(at), rowOf(square) - rowOf(at)];
      this.tap(this.player, { left: across < 0, right: across > 0, down: up < 0, up: up > 0 });
      if (this.marker === at) throw new Error(`The marker does not move:\n${this.screen}`);
    }
    return this;
  }

  dig(square: number): this {
    return this.steer(square).tap(this.player, { fire: true });
  }

  get screen(): string {
    return this.astrocade.screenText();
  }

  get message(): string {
    return this.screen.split('\n')[10].trim();
  }

  get player(): number {
    return Number(/→P(\d)/.exec(this.screen)?.[1]);
  }

  get goal(): string | undefined {
    return /FIND (KEY \d|TREASURE)/.exec(this.screen)?.[1];
  }

  get scores(): number[] {
    return [...this.screen.matchAll(/P\d([ \d]{4}\d)$/gm)].map(([, score]) => Number(score));
  }

  get isOver(): boolean {
    return this.message.includes('WINS!');
  }

  /** The squares that are drawn in reverse, which lights the gap to the left of them and of their signs. */
  get marked(): number[] {
    const pixels = this.astrocade.screenPixels();
    const { background } = this.astrocade.screenMode();
    const gap = (square: number) => 160 * (75 - 8 * rowOf(square)) + 1 + 7 * columnOf(square);
    return SQUARES.filter((square) => pixels[gap(square)] !== background);
  }

  get marker(): number {
    return this.marked[0];
  }

  /** The signs that can be seen on the board. */
  get signs(): string {
    const rows = this.screen.split('\n').slice(1, 10);
    return rows.map((row) => row.slice(0, 18).trim()).join('');
  }

  /** What no player can see: the sign under each square, or a space. */
  get hidden(): string[] {
    const codes = SQUARES.map((square) => this.astrocade.peek(BOARD_ADDRESS + square));
    return codes.map((code) => (code === 98 ? '×' : String.fromCharCode(code || 32)));
  }

  /** For each sign in turn, digs the first square that hides it. */
  find(signs: string): this {
    for (const sign of signs) this.dig(this.hidden.indexOf(sign));
    return this;
  }
}
