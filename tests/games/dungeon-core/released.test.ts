import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codesOf, Game } from './game.js';

/** Three games that the bots played on the listing of release 0.1: each phase's keys, and what they led to. */
const RELEASED = JSON.parse(readFileSync(new URL('released-games.json', import.meta.url), 'utf8'));
const FIGURES = ['ph', 'dp', 'ma', 'me', 'wa', 'sd', 'ov'];
const game = new Game();

function outcome() {
  const values = new Map(game.c128.variables().map(({ name, value }) => [name.toLowerCase(), value]));
  const floors = (name: string) => game.arrays.strings(name).join('|').replace(/\|+$/, '');
  return {
    figures: FIGURES.map((name) => `${name}=${values.get(name)}`).join(' '),
    placements: floors('p$'),
    doors: floors('j$'),
  };
}

test('the keys of released games, typed ahead, still play the same games', () => {
  for (const { dungeon, phases } of RELEASED) {
    game.start(dungeon);
    for (const { keys, ...expected } of phases) {
      game.c128.type(codesOf(keys));
      expect(game.c128.run({ maxSeconds: 600 })).toBe('waiting');
      expect(outcome(), `dungeon ${dungeon}`).toEqual(expected);
    }
  }
});
