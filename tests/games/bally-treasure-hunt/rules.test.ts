import { describe, expect, test } from 'vitest';
import { SQUARES } from '../treasure-hunt/game.js';
import { bearing } from './bot.js';
import { Game } from './game.js';

/** Those that move: sign, name, points, how many. */
const MOVING = [
  ['%', 'COINS', 10, 20],
  ['O', 'PEARL', 50, 12],
  ['*', 'RUBY', 150, 8],
  ['W', 'CROWN', 300, 4],
  ['?', 'COMPASS', 20, 10],
  ['+', 'EXTRA TURN', 25, 6],
  ['×', '2X SCORE', 15, 5],
] as const;

const start = (players: number, moment = 0) => new Game().start(players, moment);
const count = ({ hidden }: Game, sign: string) => hidden.filter((each) => each === sign).length;

describe('1. the grid', () => {
  test('has 9 rows of 15, and the marker stops at its edges', () => {
    const game = start(1);
    expect(game.hold(1, { left: true, down: true }, 3).settle().marked).toEqual([0]);
    expect(game.hold(1, { right: true }, 4).settle().marked).toEqual([14]);
    expect(game.hold(1, { up: true }, 3).settle().marked).toEqual([134]);
  });

  test('hides its objects at random', () => {
    expect(start(1, 1).hidden).not.toEqual(start(1, 2).hidden);
  });

  test('shows a find in its square, and names it, until the next dig', () => {
    const game = start(2).find('3').steer(0).wait(10);
    expect([game.signs, game.message]).toEqual(['3', 'KEY 3: NOT NOW']);
    expect(game.find('W').signs).toBe('W');
  });

  test('covers a square again without a trace', () => {
    const picture = (signs: string) => start(1).find(signs).steer(0).astrocade.screenPixels();
    expect(picture('$32')).toEqual(picture('2'));
  });
});

describe('2. the players', () => {
  test('are asked for by a P in the corner, under which Walpole is credited', () => {
    expect(new Game().screen).toMatch(/^P ←1→ PLAYERS.*TREASURE HUNT\s+BY SCOTT WALPOLE/s);
  });

  test.each([1, 2, 3, 4])('may be %i, and player 1 begins', (players) => {
    const game = start(players);
    expect(game.scores).toEqual(Array(players).fill(0));
    expect(game.player).toBe(1);
  });

  test('are never fewer than 1 or more than 4', () => {
    const game = new Game();
    expect(game.tap(1, { left: true }).screen).toMatch(/^P ←4→/);
    expect(game.tap(1, { up: true }).screen).toMatch(/^P ←1→/);
  });
});

describe('3. a turn', () => {
  test('is one dig, and passes round the players, each with a colour', () => {
    const game = start(4);
    const turns = [1, 2, 3, 4].map(() => [game.find(' ').player, game.astrocade.screenCells()[0][0].colour]);
    expect(turns.map(([player]) => player)).toEqual([2, 3, 4, 1]);
    expect(new Set(turns.map(([, colour]) => colour)).size).toBe(4);
  });

  test("heeds only that player's hand control", () => {
    const game = start(2).find(' ');
    const before = game.astrocade.screenPixels();
    game.tap(1, { up: true }).tap(1, { down: true, left: true, fire: true });
    expect(game.astrocade.screenPixels()).toEqual(before);
    expect(game.tap(2, { fire: true }).player).toBe(1);
  });
});

describe('4. the objects', () => {
  test.each([...MOVING, ['#', 'LOSE A TURN', 5, 6] as const])(
    '%s is %s: %i points, and %i of them',
    (sign, name, points, many) => {
      const game = new Game().tap(1, { fire: true });
      expect(game.screen.replace(/ +/g, ' ')).toContain(`${sign} ${name} ${points} `);
      expect(count(game.tap(1, { fire: true }), sign)).toBe(many);
      expect(game.find(sign).message).toContain(`${name} +${points}`);
      expect(game.scores).toEqual([points]);
    },
  );

  test('a blank square is worth nothing', () => {
    const game = start(1).find(' ');
    expect([game.message, game.scores]).toEqual(['SAND', [0]]);
  });

  test('an extra turn is another dig', () => {
    expect(start(2).find('+').player).toBe(1);
  });

  test('a lost turn is missed once', () => {
    const game = start(2);
    expect([...'#    '].map((sign) => game.find(sign).player)).toEqual([2, 2, 1, 2, 1]);
  });

  test('a compass points to the next key, and then to the treasure', () => {
    const game = start(1);
    for (const goal of '1234$') {
      const compasses = SQUARES.filter((each) => game.hidden[each] === '?');
      expect(compasses).toHaveLength(10);
      for (const square of compasses)
        expect(game.dig(square).message).toBe(`COMPASS +20 ${bearing(square, game.hidden.indexOf(goal))}`);
      game.find(goal);
    }
  });
});

describe('5. the keys', () => {
  test('count only in order, and once', () => {
    const game = start(1);
    expect(game.find('2').message).toBe('KEY 2: NOT NOW');
    expect(game.find('1').message).toBe('KEY 1 +100');
    expect(game.find('1').message).toBe('KEY 1: NOT NOW');
    expect([game.goal, game.scores]).toEqual(['KEY 2', [100]]);
  });

  test('are shared, and all four unlock the treasure', () => {
    const game = start(2);
    expect(game.find('123$').message).toBe('TREASURE: NOT NOW');
    expect(game.screen).toContain('KEYS 3/4');
    expect([game.find('4').goal, game.scores]).toEqual(['TREASURE', [300, 100]]);
  });
});

test('6. the unlocked treasure scores 500 and ends the game, after which another starts afresh', () => {
  const game = start(2).find('1234$');
  expect([game.message, game.scores]).toEqual(['P1 WINS!', [700, 200]]);
  game.tap(1, { fire: true }).start(2);
  expect([game.goal, game.scores, count(game, ' ')]).toEqual(['KEY 1', [0, 0], 59]);
});

describe('7. the highest score', () => {
  test('wins, whoever found the treasure', () => {
    const game = start(2).find('1W2W3W4%$');
    expect([game.message, game.scores]).toEqual(['P2 WINS!', [900, 910]]);
  });

  test('may be shared', () => {
    expect(start(2).find('1W2W3W4 $').message).toBe('P1 P2 WINS!');
  });
});

test.each(MOVING)('8. a found %s moves to a blank square, and leaves its own blank', (sign) => {
  const game = start(1);
  const before = game.hidden;
  const after = game.find(sign).hidden;
  const changes = SQUARES.filter((square) => before[square] !== after[square]);
  expect(changes.map((square) => before[square] + after[square]).sort()).toEqual([` ${sign}`, `${sign} `]);
  expect(after[game.marker]).toBe(' ');
});

test('9. the keys, the treasure and lose-a-turn never move', () => {
  const game = start(1);
  const before = game.hidden;
  expect(game.find('$4#1234').hidden).toEqual(before);
});

test('10. 2X SCORE doubles all points for one turn of each player', () => {
  const game = start(3).find('×');
  expect(game.screen).toContain('SCORE ×2');
  expect(game.find('%1O').scores).toEqual([15 + 100, 20, 200]);
  expect(game.screen).toContain('SCORE ×1');
  expect(game.find('%').message).toBe('COINS +10');
});

test('11. one player alone plays every turn, and is told to try for less', () => {
  const game = start(1).find('1#234$');
  expect([game.message, game.scores]).toEqual(['P1 WINS! TRY FOR LESS', [905]]);
});
