import { huntTreasure } from '../treasure-hunter.js';
import type { Game } from './game.js';

export function playOut(game: Game, dig: (square: number) => unknown = (square) => game.dig(square)) {
  return huntTreasure(game, dig, () => {
    const { find, bearing } = game;
    return { text: find.object, mayHideGoal: (square) => bearing.includes(square) };
  });
}
