import { Arrays } from '../arrays.js';
import { Session } from '../session.js';
import { type Room, ROOMS } from './rooms.js';
import { readView, type View } from './view.js';

export const NAMES = ['ann', 'bob', 'cy', 'dee'];
/** The values of the listing's k(). */
export const Kind = { hallway: 1, chamber: 2, deadMonster: 3, locked: 4, tunnel: 5, entrance: 6, exit: 7 };
export const POINTS: Record<string, number> = { P: 50, S: 100, G: 200, M: 300, D: 500 };

export const worth = (treasures: string) =>
  [...treasures].reduce((sum, initial) => sum + (POINTS[initial] ?? 0), 0);

/** The lines that lead from READY to the first move. */
export const opening = (dungeon: number, players: number) => [
  'run',
  `${dungeon}`,
  'n',
  `${players}`,
  ...NAMES.slice(0, players),
];

/** Dark Dungeon as its players see it, and a way behind the scenes for tests. */
export class Game extends Session {
  readonly arrays = new Arrays(this.c128);

  constructor() {
    super('dark-dungeon');
  }

  get view(): View {
    return readView(this.screen);
  }

  get wantsAnyKey(): boolean {
    return this.screen.includes('PRESS A KEY');
  }

  get isOver(): boolean {
    return this.screen.includes('PLAY AGAIN');
  }

  get isWon(): boolean {
    return this.isOver && this.screen.includes(' WINS!');
  }

  /** Gives up the game in progress, if there is one, and begins another. */
  start(dungeon: number, players = 1): this {
    if (this.c128.state !== 'ready') this.readOn().enter(...(this.isOver ? ['n'] : ['q', 'y']));
    return this.enter(...opening(dungeon, players));
  }

  /** Enters a command and the answers to its questions, and goes on to the next prompt. */
  play(...lines: string[]): View {
    return this.enter(...lines).readOn().view;
  }

  readOn(): this {
    while (this.wantsAnyKey) this.press('\n');
    return this;
  }

  /** Quits to BASIC, changes the listing's variables in direct mode, and continues. */
  arrange(...statements: string[]): this {
    return this.enter('q', 'y', ...statements, 'cont');
  }

  /** Everything that lies in a room or is held by a player, spells too, as sorted initials. */
  census(): string {
    const spells = (array: string, initial: string) =>
      this.arrays.numbers(array).map((n) => initial.repeat(n));
    const all = [this.arrays.strings('t$'), this.arrays.strings('b$'), spells('li', 'L'), spells('te', 'T')];
    return [...all.flat().join('')].sort().join('');
  }

  /** Every player's figures and every room's contents. */
  standing() {
    const figures = ['l', 'h', 's', 'x', 'li', 'te', 'z', 'k'].map((name) => [
      name,
      this.arrays.numbers(name),
    ]);
    const holdings = ['b$', 't$'].map((name) => [name, this.arrays.strings(name)]);
    return Object.fromEntries([...figures, ...holdings].map(([name, values]) => [name, String(values)]));
  }

  /** Enters a line, and returns each different screen that shows until the next prompt. */
  watch(line: string): string[] {
    const screens = new Set<string>();
    this.c128.type(`${line}\n`);
    while (this.c128.run({ maxSeconds: 0.05 }) === 'timeout') screens.add(this.screen);
    return [...screens];
  }

  roomsOfKind(kind: number): Room[] {
    const kinds = this.arrays.numbers('k');
    return ROOMS.filter((room) => kinds[room] === kind);
  }

  /** Any player, whether it is their turn or not. The first is 1. */
  player(number: number) {
    const [room, health, strength] = ['l', 'h', 's'].map((array) => this.arrays.numbers(array)[number]);
    return { room, health, strength, treasures: this.arrays.strings('b$')[number] };
  }
}
