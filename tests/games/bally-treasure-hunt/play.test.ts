import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readProgram } from '../../../interpreter/index.js';
import { anyJoystick } from '../joysticks.js';
import { playOut } from './bot.js';
import { BOARD_ADDRESS, Game, LISTING } from './game.js';

const TEXT_ADDRESS = -24576;
const GO = 13;

describe('the listing', () => {
  /** Each line has a number of two bytes, its text, and a GO. */
  function storedLines({ astrocade }: Game): number[] {
    let at = TEXT_ADDRESS;
    return LISTING.trimEnd()
      .split('\n')
      .map(() => {
        const from = at;
        for (at += 2; astrocade.peek(at) !== GO;) at += 1;
        return (at += 1) - from;
      });
  }

  test('leaves room in 1,800 bytes for @(0) to @(8) and the board', () => {
    const size = storedLines(new Game()).reduce((sum, bytes) => sum + bytes);
    expect(TEXT_ADDRESS + size + 2 * 9).toBeLessThanOrEqual(BOARD_ADDRESS);
    expect(BOARD_ADDRESS + 135).toBeLessThanOrEqual(TEXT_ADDRESS + 1800);
  });

  test('gives the loader nothing to remark on', () => {
    expect(readProgram(LISTING).remarks).toEqual([]);
  });

  test('has no line too long to type', () => {
    expect(Math.max(...storedLines(new Game()))).toBeLessThanOrEqual(104);
  });
});

test.each([
  [1, 20],
  [2, 20],
  [4, 20],
  [2, 1],
])('a bot that sees only the screen finishes a game of %i at speed %i', (players, speed) => {
  const game = new Game(speed).start(players, players);
  playOut(game);
  expect(game.message).toContain(`P${game.scores.indexOf(Math.max(...game.scores)) + 1} `);
  expect(game.screen).toContain('KEYS 4/4');
});

describe.each([1, 20])('at speed %i', (speed) => {
  test('one tap of a key is one step, whenever it comes', () => {
    const game = new Game(speed).start(1).steer(0);
    const right = { key: 'right' } as const;
    for (let taps = 1; taps <= 14; taps += 1) {
      game.astrocade.advance(taps / 300);
      game.astrocade.keyDown(right);
      game.astrocade.advance(taps / 80);
      game.astrocade.keyUp(right);
      game.astrocade.advance(0.5);
      expect(game.marker).toBe(taps);
    }
  });

  test('a held stick makes two to five steps a second', () => {
    const { marker } = new Game(speed).start(1).steer(0).hold(1, { right: true }, 2).settle();
    expect(marker).toBeGreaterThanOrEqual(4);
    expect(marker).toBeLessThanOrEqual(10);
  });

  test('a held space digs once, although it pulls every trigger', () => {
    const game = new Game(speed).start(4);
    const space = { key: 'space' } as const;
    game.steer(game.hidden.indexOf(' ')).astrocade.keyDown(space);
    game.astrocade.advance(6);
    game.astrocade.keyUp(space);
    expect(game.settle().player).toBe(2);
  });
});

test('a score stops growing before it can overflow', () => {
  const game = new Game().start(1).find('×W'.repeat(55));
  expect(game.scores[0]).toBeGreaterThanOrEqual(31000);
  expect(game.find('×W'.repeat(4) + '1234$').isOver).toBe(true);
});

test('no use of the sticks and triggers brings an error, a hang or a broken board', () => {
  const move = fc.tuple(fc.integer({ min: 1, max: 4 }), anyJoystick, fc.integer({ min: 1, max: 40 }));
  let movesInPlay = 0;
  const property = fc.property(
    fc.constantFrom(1, 20),
    fc.array(move, { minLength: 150, maxLength: 200 }),
    (speed, moves) => {
      const game = new Game(speed);
      for (const [control, held, hundredths] of moves) {
        game.hold(control, held, hundredths / 100).settle();
        if (game.goal) expect(game.hidden.filter((sign) => sign !== ' ')).toHaveLength(76);
        if (!game.goal || game.isOver) continue;
        expect(game.marked).toHaveLength(1);
        movesInPlay += 1;
      }
    },
  );
  fc.assert(property, { numRuns: 6, endOnFailure: true });
  expect(movesInPlay).toBeGreaterThan(300);
});

test('RUN after a HALT in the long note of a find does not print the title at that pace', () => {
  const game = new Game().start(1).hold(1, { fire: true }, 1);
  game.astrocade.pressStop();
  game.astrocade.type('RUN\n');
  game.astrocade.advance(3);
  expect(game.screen).toMatch(/^P ←1→ PLAYERS/);
});
