import { describe, expect, test } from 'vitest';
import { holdJoystick } from '../joysticks.js';
import { Game, KEYS } from './game.js';

const game = new Game();

function hold(key: string, seconds: number): void {
  game.c128.keyDown({ key });
  game.c128.advance(seconds);
  game.c128.releaseKeys();
}

function tap(...keys: string[]): void {
  for (const key of keys) {
    hold(key, 0.05);
    game.c128.advance(0.15);
  }
}

const holdFire = () => holdJoystick(game.c128, 2, { fire: true }, 9);

const SLIPS = {
  'a second RETURN': () => tap('return', 'return'),
  'RETURN pressed again and again': () => tap(...Array(35).fill('return')),
  'a held space': () => hold('space', 9),
  'a held fire button': holdFire,
  'RETURN and then a held fire button': () => (tap('return'), holdFire()),
};

describe.each([1, 20])('at speed %i', (speed) => {
  function slipOn(object: string, slip: () => void): void {
    game.press(game.keysTo(game.where(object)));
    game.c128.speed = speed;
    slip();
    game.c128.advance(6);
    game.c128.speed = 1;
  }

  test.each(Object.entries(SLIPS))('%s does not dig for the opponent', (_, slip) => {
    game.start(6, 4);
    slipOn('COINS', slip);
    expect([game.find.player, game.find.object, game.player]).toEqual([1, 'COINS', 2]);
    tap('return');
    expect(game.press('').find.player).toBe(2);
  });

  test.each(Object.entries({ ...SLIPS, 'an arrow and RETURN': () => tap('return', 'down', 'return') }))(
    '%s does not skip the winner and the scores',
    (_, slip) => {
      game.start(6).uncover(...KEYS);
      slipOn('TREASURE', slip);
      expect(game.screen).toContain('PLAYER 1 WINS!');
    },
  );
});

test('a player who steers and digs during the pause has meant it', () => {
  game.start(6, 4).press(game.keysTo(game.where('COINS')));
  tap('return', 'down', 'return');
  game.c128.advance(6);
  expect([game.find.player, game.find.square]).toEqual([2, 82]);
});

test('a space that is held at the title does not choose the players too', () => {
  game.press('qy').enter('run');
  hold('space', 20);
  game.c128.advance(2);
  expect(game.screen).toContain('PLAYERS?');
});
