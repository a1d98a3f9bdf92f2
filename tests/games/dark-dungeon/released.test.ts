import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from './game.js';

/** The keys of whole games, and how each stood at the end, as release 0.1.0's listing played them. */
const GAMES: { title: string; keys: string; standing: object }[] = JSON.parse(
  readFileSync(new URL('released-games.json', import.meta.url), 'utf8'),
);

test.each(GAMES)('the keys of the released game still play it, typed ahead: $title', ({ keys, standing }) => {
  const game = new Game();
  game.c128.type(keys);
  expect(game.c128.run({ maxSeconds: 3600 })).toBe('waiting');
  expect(game.standing()).toEqual(standing);
});
