// Players who know only what the screen shows.
import { type Game, Key, walk } from './game.js';
import { KINDS, type Point, SIDE, type Square, type View } from './view.js';

/** Where a room's top left corner is when it is picked up. */
const PICKED_UP = { x: 0, y: 3 };
const STEPS = [-1, 1].flatMap((step) => [
  { x: step, y: 0 },
  { x: 0, y: step },
]);
const [MONSTER, TRAP, RUNE] = [0, 1, 3];
const RUNES_A_PHASE = 2;
const MOST_PHASES = 200;

export type Bot = (game: Game) => void;

const plus = (a: Point, b: Point) => ({ x: a.x + b.x, y: a.y + b.y });
const distance = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const squareAt = ({ squares }: View, { x, y }: Point): Square | undefined =>
  x >= 0 && x < SIDE ? squares[SIDE * y + x] : undefined;

const isRoom = (view: View, point: Point) => ['room', 'taken'].includes(squareAt(view, point)?.what ?? '');

function turned(shape: Point[]): Point[] {
  const bottom = Math.max(...shape.map(({ y }) => y));
  return shape.map(({ x, y }) => ({ x: bottom - y, y: x }));
}

function fits(view: View, piece: Point[]): boolean {
  return (
    piece.every((point) => squareAt(view, point)?.what === 'rock') &&
    piece.some((point) => STEPS.some((step) => isRoom(view, plus(point, step))))
  );
}

/** What has still to be linked, each as the squares that a room could reach it at. */
function goals(view: View): Point[][] {
  const around = (squares: Point[]) => squares.flatMap((square) => STEPS.map((step) => plus(square, step)));
  const wells = [1, 2, 3].map((well) =>
    view.squares.filter(({ what, x }) => what === 'well' && x >> 1 === well),
  );
  return [
    ...(view.required.includes('WELL') ? wells.map(around) : []),
    ...(view.required.includes('LANDING')
      ? [around(view.squares.filter(({ what }) => what === 'landing'))]
      : []),
    ...(view.required.includes('ENTRANCE') ? [view.squares.filter(({ x }) => x === 0)] : []),
  ].filter((goal) => goal.length > 0 && !goal.some((point) => isRoom(view, point)));
}

/** Builds a room where it comes nearest to what is required, or else packs it tightly. */
function build(game: Game, slot: number): void {
  const { view, floor } = game;
  const wanted = goals(view).map((goal) => goal.filter((point) => squareAt(view, point)?.what === 'rock'));
  const gap = (piece: Point[], goal: Point[]) =>
    Math.min(SIDE, ...goal.flatMap((point) => piece.map((square) => distance(point, square))));
  const openSides = (piece: Point[]) =>
    piece.flatMap((point) => STEPS.filter((step) => squareAt(view, plus(point, step))?.what === 'rock'))
      .length;
  let best = { cost: Infinity, keys: '' };
  for (let turns = 0, shape = view.waiting[slot - 1]; turns < 4; turns += 1, shape = turned(shape)) {
    for (const corner of view.squares) {
      const piece = shape.map((point) => plus(point, corner));
      if (!fits(view, piece)) continue;
      const cost = wanted.reduce((sum, goal) => sum + 20 * Math.sqrt(gap(piece, goal)), openSides(piece));
      if (cost < best.cost) best = { cost, keys: ' '.repeat(turns) + walk(PICKED_UP, corner) };
    }
  }
  if (best.cost < Infinity) game.keys(`${slot}${best.keys}${Key.enter}`).acceptDoor();
  else game.placeAnywhere(slot);
  while (!game.isOver && game.depth < floor) game.keys('+');
}

/** Empties the reserve as well, which keeps a stall away. Places no defenders. */
export const builder: Bot = (game) => {
  const { waiting } = game.view;
  for (const slot of game.phase === 1 ? [1, 2, 3, 4, 5, 6] : [1, 2, 3]) {
    if (!game.isOver && waiting[slot - 1].length > 0) build(game, slot);
  }
};

/** Buys one placement for the first empty square that suits, and tells whether it could. */
function buy(game: Game, kind: number, suits: (square: Square) => boolean): boolean {
  const { squares, prices } = game.view;
  const square = squares.find((candidate) => candidate.what === 'room' && suits(candidate));
  if (!square || game.mana < prices[kind]) return false;
  game.keys(KINDS[kind]).keys(walk(game.marker, square) + Key.enter);
  if (game.screen.includes('X: BACK')) game.keys('x');
  return true;
}

/** Keeps the heart room full of defenders, and then buys runes, and traps for the other rooms. */
export const sensible: Bot = (game) => {
  builder(game);
  if (game.isOver) return;
  const { isOpen, filled, needed } = game.view;
  const isAtRisk = isOpen || filled >= needed;
  for (let count = 0; isAtRisk && buy(game, count % 3 ? MONSTER : TRAP, (square) => square.inHeartRoom);)
    count += 1;
  for (let count = 0; count < RUNES_A_PHASE; count += 1) buy(game, RUNE, (square) => !square.inHeartRoom);
  for (let count = 0; isAtRisk && count < 4 && game.mana > 30; count += 1) buy(game, TRAP, () => true);
};

/** Plays until the game is over, or the heart has reached a depth. */
export function playOut(game: Game, bot: Bot, depth = Infinity): Game {
  for (let phase = 1; !game.isOver && game.depth < depth; phase += 1) {
    if (phase > MOST_PHASES) throw new Error(`The game does not end:\n${game.screen}`);
    bot(game);
    if (!game.isOver) game.endPhaseQuickly();
  }
  return game;
}
