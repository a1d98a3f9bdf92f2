import { columnOf, rowOf } from '../treasure-hunt/game.js';
import { huntTreasure } from '../treasure-hunter.js';
import type { Game } from './game.js';

/** The arrows that lead from one square to another. */
export function bearing(from: number, to: number): string {
  const [up, across] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  return ['↓', '', '↑'][Math.sign(up) + 1] + ['←', '', '→'][Math.sign(across) + 1];
}

function look({ marker, message }: Game) {
  const mayHideGoal = (square: number) =>
    !message.startsWith('COMPASS') || message.endsWith(` ${bearing(marker, square)}`);
  return { text: message, mayHideGoal };
}

export function playOut(game: Game) {
  return huntTreasure(
    game,
    (square) => game.dig(square),
    () => look(game),
  );
}
