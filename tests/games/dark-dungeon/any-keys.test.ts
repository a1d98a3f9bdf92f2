import fc from 'fast-check';
import { expect, test } from 'vitest';
import { panel } from '../screen.js';
import { Game, NAMES, worth } from './game.js';
import { ROOMS } from './rooms.js';
import { game, holds } from './stage.js';

const RETURN = 13;
/** The keys after it would go to BASIC. It has tests of its own. */
const STOP = 3;

const line = (text: string) => [...Buffer.from(text.toUpperCase()), RETURN];
const anyKey = fc.nat(255).filter((key) => key !== STOP);
const room = fc.oneof(fc.constantFrom(...ROOMS), fc.nat(120)).map(String);
const name = fc.constantFrom(...NAMES, 'nobody', '');
const commands = (...words: string[]) => fc.constantFrom(...words).map(line);
const withAnswer = (command: fc.Arbitrary<number[]>, answer: fc.Arbitrary<string>) =>
  fc.tuple(command, answer).map(([keys, text]) => [...keys, ...line(text)]);

/** Pure noise would hardly leave the entrance, so most of it is commands in no sensible order. */
const burst = fc.oneof(
  { weight: 10, arbitrary: commands('n', 's', 'e', 'w', 'p', 'd', 'am', 'ap', 'r', '') },
  { weight: 1, arbitrary: commands('m', 't', 'h', 'x', 'q', '9e99') },
  { weight: 2, arbitrary: withAnswer(commands('u', 'tel'), room) },
  { weight: 2, arbitrary: withAnswer(commands('ap', 'lit'), name) },
  { weight: 2, arbitrary: fc.array(anyKey, { maxLength: 12 }) },
);

function expectWholeFrame({ screen }: Game): void {
  expect(panel(screen, 0, 0, 0, 24).join(''), screen).toMatch(/^╭[│├]{23}╰$/);
  expect(panel(screen, 39, 0, 39, 24).join(''), screen).toMatch(/^╮[│┤]{23}╯$/);
}

/** Only drinking and casting use anything up, and the news says so. */
function expectNothingLost(before: string): void {
  const after = game.census();
  const uses = { P: 'DRINKS A POTION', L: 'HURLS LIGHTNING', T: 'TELEPORTS' };
  const used = Object.entries(uses).find(([, news]) => game.view.news.includes(news))?.[0];
  expect([before, used && before.replace(used, '')], game.screen).toContain(after);
  expect(game.arrays.strings('t$').filter((items) => items.length > 4)).toEqual([]);
  expect(game.arrays.numbers('g')).toEqual(game.arrays.strings('b$').map(worth));
}

/** Spells, loot and old wounds bring the rarer rules within reach of a short game. */
function equip(players: number, health: number): void {
  for (let p = 1; p <= players; p += 1) {
    game.arrange(holds(p, 'PSGPMD'), `li(${p})=3:te(${p})=3:x(${p})=400:h(${p})=${health}`);
  }
}

test('no keys break the game, scroll its screen, or make or lose treasure', () => {
  const games = fc.record({
    dungeon: fc.integer({ min: 1, max: 999_999 }),
    players: fc.integer({ min: 1, max: 4 }),
    health: fc.constantFrom(100, 1000),
    bursts: fc.array(burst, { minLength: 20, maxLength: 120, size: 'max' }),
  });
  let keysChecked = 0;
  const property = fc.property(games, ({ dungeon, players, health, bursts }) => {
    game.start(dungeon, players);
    equip(players, health);
    for (const key of [...bursts.flat(), ...line('-'), ...line('-')]) {
      if (game.isOver) break;
      const before = game.census();
      game.press(Uint8Array.of(key));
      if (game.c128.state === 'ready') game.enter('cont');
      expectWholeFrame(game);
      expectNothingLost(before);
      keysChecked += 1;
    }
  });
  fc.assert(property, { numRuns: 25, endOnFailure: true });
  expect(keysChecked).toBeGreaterThan(1000);
});

test('no keys break the title page and its questions', () => {
  const answer = fc.oneof(fc.array(anyKey), commands('', '0', '1', '4', '5', 'y', 'n', '9e99', '1234567'));
  let answersChecked = 0;
  const property = fc.property(fc.array(answer, { minLength: 8, maxLength: 25 }), (answers) => {
    const fresh = new Game().enter('run');
    for (const keys of answers) {
      if (fresh.screen.includes('YOUR MOVE')) break;
      fresh.press(Uint8Array.from(keys));
      expectWholeFrame(fresh);
      answersChecked += 1;
    }
  });
  fc.assert(property, { numRuns: 10 });
  expect(answersChecked).toBeGreaterThan(40);
});
