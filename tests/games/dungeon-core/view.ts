import type { C128 } from '../../../interpreter/index.js';
import { panel } from '../screen.js';

export const SIDE = 11;
const PANEL = 23;
export const Colour = {
  white: 1,
  red: 2,
  orange: 8,
  lightRed: 10,
  darkGrey: 11,
  grey: 12,
  lightGreen: 13,
  lightGrey: 15,
};
const Code = { space: 32, landing: 60, stair: 62, heart: 83 };
/** The keys of the panel's five rows of placements. */
export const KINDS = ['m', 't', 'c', 'r', 'b'] as const;

export interface Point {
  x: number;
  y: number;
}

export const at = (row: number, column: number): Point => ({ x: column, y: row });

/** Every square of a floor, row by row. */
export const SQUARES = grid(SIDE);

export interface Square extends Point {
  /** A built square is `taken` if anything stands on it. */
  what: 'rock' | 'room' | 'taken' | 'heart' | 'stair' | 'landing' | 'well';
  inHeartRoom: boolean;
}

export type View = ReturnType<typeof readView>;
type Cells = ReturnType<C128['screenCells']>;

/** The character that shows a square. A half stands for the wall between two squares. */
export const cellAt = (cells: Cells, { x, y }: Point) => cells[1 + 2 * y][1 + 2 * x];

/** The map and the panel, as a player sees them while choosing from the panel. */
export function readView(screen: string, cells: Cells) {
  const required = panel(screen, PANEL, 18, 39, 19).join('\n');
  const [filled, needed] = required.split(/[/ ]/).map(Number);
  return {
    required,
    filled,
    needed,
    isOpen: !panel(screen, 0, 22, 22, 22)[0].includes('CLOSED'),
    /** Slots 1 to 3 must be placed, and 4 to 6 are the reserve. An empty slot has no squares. */
    waiting: [0, 1, 2, 3, 4, 5].map((slot) => readShape(cells, slot)),
    prices: panel(screen, PANEL + 3, 12, 39, 16).map(readPrice),
    squares: SQUARES.map((point) => readSquare(cells, point)),
  };
}

function grid(side: number): Point[] {
  return Array.from({ length: side * side }, (_, index) => at(Math.floor(index / side), index % side));
}

function readShape(cells: Cells, slot: number): Point[] {
  const [left, top] = [PANEL + 1 + 5 * (slot % 3), slot < 3 ? 1 : 6];
  return grid(4).filter(({ x, y }) => cells[top + y][left + x].reverse);
}

/** The price of one placement, which stands before that of a respawner. */
const readPrice = (row: string) => Number(row.split(/ +|\//)[1]);

function readSquare(cells: Cells, { x, y }: Point): Square {
  const { code, colour, reverse } = cellAt(cells, { x, y });
  const inHeartRoom = [x - 0.5, x + 0.5].some((wall) => cellAt(cells, at(y, wall)).colour === Colour.red);
  const what = (): Square['what'] => {
    if (colour === Colour.grey) return 'well';
    if (code === Code.space && reverse) return colour === Colour.darkGrey ? 'rock' : 'room';
    if (code === Code.heart) return 'heart';
    if (code === Code.stair) return 'stair';
    return code === Code.landing ? 'landing' : 'taken';
  };
  return { x, y, what: what(), inHeartRoom };
}
