// The bot for both versions of Treasure Hunt. It sees only the screen, and forgets nothing that any player
// uncovers. It hunts the next key, not points.
import { columnOf, GOALS, rowOf, SQUARES } from './treasure-hunt/game.js';

const MOST_TURNS = 400;

interface Hunt {
  readonly screen: string;
  readonly player: number;
  readonly scores: number[];
  readonly goal: string | undefined;
  readonly marker: number;
  readonly isOver: boolean;
}

/** What the screen says after a dig. */
interface Sighting {
  /** It starts with the name of what was found. */
  text: string;
  mayHideGoal(square: number): boolean;
}

const distance = (from: number, to: number) =>
  Math.abs(rowOf(to) - rowOf(from)) + Math.abs(columnOf(to) - columnOf(from));

/** Plays every player's turns to the ending. Each dig counts as a turn. */
export function huntTreasure(game: Hunt, dig: (square: number) => unknown, look: () => Sighting) {
  const seen = new Map<number, string>();
  const leads = new Map<string | undefined, number[]>(GOALS.map((goal) => [goal, SQUARES]));

  function choose({ goal, marker }: Hunt): number {
    for (const [square, text] of seen) if (goal && text.startsWith(goal)) return square;
    const untried = (leads.get(goal) ?? []).filter((square) => !seen.has(square));
    return untried.reduce((best, square) =>
      distance(marker, square) < distance(marker, best) ? square : best,
    );
  }

  for (let turns = 1; turns <= MOST_TURNS; turns += 1) {
    const [finder, square] = [game.player, choose(game)];
    dig(square);
    if (game.isOver) return { turns, finderLost: game.scores[finder - 1] < Math.max(...game.scores) };
    const { text, mayHideGoal } = look();
    seen.set(square, text);
    leads.set(game.goal, leads.get(game.goal)?.filter(mayHideGoal) ?? []);
  }
  throw new Error(`The game does not end:\n${game.screen}`);
}
