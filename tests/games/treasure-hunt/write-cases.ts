// Writes the keystrokes of Treasure Hunt's conformance case afresh, for a real C128 to answer.
import { writeFileSync } from 'node:fs';
import { listingPath } from '../session.js';
import { playOut } from './bot.js';
import { Game, RUN_STOP } from './game.js';

const CASES = new URL('../../conformance/cases/treasure-hunt.txt', import.meta.url);
const BOARD = 7;
/** Off in the kept case, which asks only for screens. */
const IS_TIMED = process.argv.includes('--timed');

const game = new Game();
const lines = [
  '=== treasure-hunt: two players, from title to ending',
  `load ${listingPath('treasure-hunt')}`,
];
const look = () => lines.push('? screen');
const time = () => IS_TIMED && lines.push('? seconds');

function press(keys: string, written = keys): void {
  game.press(keys);
  lines.push(written.endsWith('\n') ? `> ${written}`.trimEnd() : `: ${written}`);
}

for (const keys of ['run\n', `${BOARD}\n`, '2\n', '?', '\n']) {
  press(keys);
  time();
  look();
}

// RUN/STOP, and back by both ways.
for (const back of [['cont'], ['cnot', 'goto 50']]) {
  game.press(Uint8Array.of(RUN_STOP));
  lines.push(': {$03}');
  time();
  look();
  game.press(`${back.join('\n')}\n`);
  lines.push(...back.map((line) => `> ${line}`));
  time();
  look();
}

const shown = new Set<string>();
playOut(game, (square) => {
  const route = game.routeTo(square).map((way) => `{${way === 'right' ? 'rght' : way}}`);
  game.press(game.keysTo(square));
  if (route.length > 0) lines.push(`: ${route.join('')}`);
  if (route.length === 1 && shown.size < 4) time();
  press('\n');
  const event = game.isOver ? 'the end' : `${game.find.object} ${game.find.points}`;
  if (shown.has(event)) return;
  shown.add(event);
  time();
  look();
});
press('q');
look();
writeFileSync(CASES, `${lines.join('\n')}\n`);
