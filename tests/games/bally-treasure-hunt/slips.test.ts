import { describe, expect, test } from 'vitest';
import { Game } from './game.js';

/** Player 1 of two has just pressed space on a square with this sign. */
function digging(speed: number, sign: string): Game {
  const game = new Game(speed).start(2);
  return game.steer(game.hidden.indexOf(sign)).press('space', 0.2);
}

/** Tries a slip at each moment of a pause, on the same game. */
function atEachMoment(game: Game, isPaused: () => boolean, slip: () => void): void {
  let moments = 0;
  for (; isPaused(); game.wait(game.astrocade.speed === 1 ? 0.4 : 0.1), moments += 1) {
    const before = game.astrocade.snapshot();
    slip();
    game.astrocade.restore(before);
  }
  expect(moments).toBeGreaterThan(4);
}

describe.each([1, 20])('at speed %i', (speed) => {
  test('a second space in the pause after a dig does not dig for the opponent', () => {
    const game = digging(speed, '3');
    atEachMoment(
      game,
      () => game.player !== 2,
      () => expect(game.press('space', 8).player).toBe(2),
    );
  });

  test('nor does a space after an arrow in that pause', () => {
    const game = digging(speed, '3').wait(0.3).press('up').press('space', 8);
    expect(game.player).toBe(2);
  });

  test('nor does a space that a terminal repeats', () => {
    const game = digging(speed, '3');
    for (let repeats = 0; repeats < 120; repeats += 1) game.press('space', 0);
    expect(game.wait(8).player).toBe(2);
  });

  test('nor does a trigger that is held, even while the stick moves', () => {
    const game = digging(speed, '3').hold(2, { fire: true }, 6).hold(2, { fire: true, left: true }, 1);
    expect(game.wait(6).player).toBe(2);
  });

  test.each([...'3?'])('no arrow is lost between finding %s and the next turn', (sign) => {
    const game = new Game(speed).start(2);
    const square = game.hidden.indexOf(sign);
    game.steer(square).press('space', 0.2);
    const [key, step] = square % 15 < 7 ? (['right', 1] as const) : (['left', -1] as const);
    atEachMoment(
      game,
      () => game.marked.length === 0,
      () => expect(game.press(key).press(key).press(key, 10).marker).toBe(square + 3 * step),
    );
  });

  test('a quick player who starts as soon as the marker shows has every step, and the dig', () => {
    const game = new Game(speed).start(2).steer(0).press('space', 0.2);
    while (game.marked.length === 0) game.wait(0.02);
    game.wait(1 / speed / 5);
    for (let steps = 0; steps < 9; steps += 1) game.press('right');
    const sign = game.hidden[9].replace(' ', '.');
    expect([game.press('space', 15).marker, game.signs]).toEqual([9, sign]);
  });

  test('no key skips the winner and the scores, and then only space starts a new game', () => {
    const game = new Game(speed).start(2).find('1234');
    game.steer(game.hidden.indexOf('$')).press('space');
    const ending = () => [game.message, game.scores, game.signs];
    const ENDING = ['P1 WINS!', [700, 200], '$'];
    atEachMoment(
      game,
      () => !game.isOver,
      () => {
        game.press('space', 0).press('left', 0).press('space', 10);
        expect(ending()).toEqual(ENDING);
      },
    );
    for (const key of ['up', 'down', 'left', 'right'] as const) game.press(key, 1);
    expect(ending()).toEqual(ENDING);
    expect(game.press('space', 4).screen).toMatch(/^P ←1→ PLAYERS/);
  });
});

test('an arrow does not skip the table of objects', () => {
  const game = new Game().press('space', 1).press('right', 10).press('down', 1);
  expect(game.screen).toContain('READY?');
});
