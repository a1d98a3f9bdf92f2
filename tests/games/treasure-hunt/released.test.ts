import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Cursor, Game, RETURN } from './game.js';

/** Keys and outcomes, recorded with the listing of the first release. */
const GAMES = JSON.parse(readFileSync(new URL('released-games.json', import.meta.url), 'utf8'));
const CODES = { u: Cursor.up, d: Cursor.down, l: Cursor.left, r: Cursor.right, '.': RETURN };

test.each(GAMES)(
  'the keys of a released game on board $board give the same game, all typed ahead',
  (played) => {
    const game = new Game();
    game.c128.type(`run\n${played.board}\n${played.players}\n`);
    game.c128.type(Uint8Array.from(played.keys, (key) => CODES[key]));
    game.c128.run({ maxSeconds: 1000 });
    expect(game.scores).toEqual(played.scores);
    expect(game.screen).toContain(`TOOK ${played.digs} DIGS`);
  },
);
