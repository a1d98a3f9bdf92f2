import { expect, test } from 'vitest';
import { builder, playOut, sensible } from './bots.js';
import { Game } from './game.js';

test('a sensible player, who sees only the screen, digs past floor 4 and reaches the ending', () => {
  const game = playOut(new Game().start(4), sensible);
  expect(game.isOver).toBe(true);
  expect(game.depth).toBeGreaterThan(4);
});

test('a player who places no defenders loses the heart near the surface', () => {
  const game = playOut(new Game().start(4), builder);
  expect(game.isHeartTaken).toBe(true);
  expect(game.depth).toBeLessThan(3);
});

test('F alone links the stairwells and the entrance, and reaches floor 1', () => {
  const game = new Game();
  const findsPlaces = () => [1, 2, 3].forEach((slot) => game.isOver || game.placeAnywhere(slot));
  expect([1, 2, 3, 4, 5].map((dungeon) => playOut(game.start(dungeon), findsPlaces, 1).depth)).toEqual([
    1, 1, 1, 1, 1,
  ]);
});
