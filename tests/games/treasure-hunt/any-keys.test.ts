import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyJoystick } from '../joysticks.js';
import { panel } from '../screen.js';
import { Cursor, Game, RETURN, SQUARES } from './game.js';

const OTHER_PAGES = /BOARD NUMBER\?|THE REST MOVE WHEN FOUND|LIFTS OUT THE TREASURE/;

const usefulKey = fc.constantFrom(...Object.values(Cursor), RETURN, ...Buffer.from(' ?QY14'));
const action = fc.oneof(
  fc.record({ key: fc.oneof(fc.nat(255), usefulKey) }),
  fc.record({ port: fc.constantFrom(1, 2), joystick: anyJoystick, tenths: fc.integer({ min: 1, max: 5 }) }),
  fc.record({ square: fc.constantFrom(...SQUARES) }),
  fc.constant({ findsGoal: true }),
);

function expectWholeBoard({ screen, marker, hidden }: Game): void {
  expect(screen).toMatch(/^ TREASURE HUNT BOARD \d+/);
  expect(panel(screen, 0, 0, 0, 24).join(''), screen).toBe('123456789');
  expect(panel(screen, 39, 0, 39, 24).join(''), screen).toBe('');
  const squares = panel(screen, 1, 2, 30, 19).join('');
  expect(squares.match(/╭╮/g), screen).toHaveLength(1);
  // Only the last find is on show, and 2X is the most that a picture spells.
  expect(squares.replace(/[^A-Z\d]/g, ''), screen).toMatch(/^(2X|[N1-4])?$/);
  expect(screen.split('\n')[24]).toMatch(/\? HELP|REALLY QUIT/);
  expect(marker).not.toBe(-1);
  expect(hidden.filter((object) => object !== 'NOTHING')).toHaveLength(76);
}

test('no keys or joystick moves bring an error, a hang or a broken board', () => {
  let boardsChecked = 0;
  const property = fc.property(fc.array(action, { minLength: 60, maxLength: 120 }), (actions) => {
    const game = new Game().enter('run');
    for (const next of actions) {
      if ('key' in next) game.press(Uint8Array.of(next.key));
      else if ('port' in next) game.push(next.port, next.joystick, next.tenths / 10);
      else if (game.player) game.dig('square' in next ? next.square : game.where(game.goal));
      if (game.c128.state === 'ready') game.enter('run');
      if (OTHER_PAGES.test(game.screen)) continue;
      expectWholeBoard(game);
      boardsChecked += 1;
    }
  });
  fc.assert(property, { numRuns: 12, endOnFailure: true });
  expect(boardsChecked).toBeGreaterThan(150);
});
