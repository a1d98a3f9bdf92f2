import { describe, expect, test } from 'vitest';
import { panel } from '../screen.js';
import { playOut } from './bot.js';
import { Game, GOALS, KEYS, SQUARES } from './game.js';

const game = new Game();
/** Points and occurrences, as the docs page gives them. */
const TABLE = {
  'LOSE A TURN': [5, 6],
  COINS: [10, 20],
  PEARL: [50, 12],
  RUBY: [150, 8],
  CROWN: [300, 4],
  COMPASS: [20, 10],
  'EXTRA TURN': [25, 6],
  '2X SCORE': [15, 5],
};
const MOVERS = Object.keys(TABLE).slice(1);
const count = (object: string) => game.hidden.filter((each) => each === object).length;
const grid = () => panel(game.screen, 1, 2, 30, 19);

/** Who is to move after each of these finds. */
const order = (...objects: string[]) => objects.map((object) => game.uncover(object).player);

describe('the start', () => {
  test('the title credits the author and calls the game a reconstruction', () => {
    expect(new Game().enter('run').screen).toMatch(/SCOTT WALPOLE[^]*RECONSTRUCTION[^]*BOARD NUMBER\?/);
  });

  test('rule 1: the grid is 9 by 15, and gives nothing away', () => {
    const covered = (game.start(1), grid());
    expect(panel(game.screen, 0, 2, 0, 20).join('')).toBe('123456789');
    expect(panel(game.screen, 0, 1, 39, 1)).toEqual(['A B C D E F G H I J K L M N O']);
    const { hidden } = game;
    expect(hidden).toHaveLength(135);
    expect(game.start(2).hidden).not.toEqual(hidden);
    expect(grid()).toEqual(covered);
  });

  test('a board number gives the same game whenever it is typed', () => {
    const { hidden } = game.start(999_999).uncover('RUBY');
    expect(new Game().start(999_999).uncover('RUBY').hidden).toEqual(hidden);
  });

  test('rule 2: a P in the corner asks for 1 to 4 players, and player 1 begins', () => {
    const fresh = new Game().enter('run', '');
    expect(fresh.press('350').screen).toMatch(/^P 3 PLAYERS\?/);
    expect(fresh.enter('').scores).toEqual([0, 0, 0]);
    expect(fresh.player).toBe(1);
  });
});

describe('a turn', () => {
  test('rule 3: the players uncover one square each, in turn', () => {
    game.start(1, 4);
    expect(order('NOTHING', 'COINS', 'PEARL', 'NOTHING')).toEqual([2, 3, 4, 1]);
    expect(game.scores).toEqual([0, 10, 50, 0]);
  });

  test('the marker stops at the edges, and space digs too', () => {
    const far = (...keys: number[]) => Uint8Array.from(Array(20).fill(keys).flat());
    expect(game.start(1).press(far(145, 157)).marker).toBe(0);
    expect(game.press(far(17, 29)).press(' ').find.square).toBe(134);
  });

  test('a find stays on show until the next dig, and is then covered', () => {
    const letters = () => grid().join('').replace(/\W/g, '');
    const covered = (game.start(1), grid());
    game.uncover('KEY 3').press(game.keysTo(game.find.square)).press(game.keysTo(0)).press('? ');
    expect(letters()).toBe('3');
    game.uncover('KEY 2');
    expect(letters()).toBe('2');
    game.uncover(...GOALS).start(1);
    expect(grid()).toEqual(covered);
  });

  test('a find under the marker still shows beside the news', () => {
    game.start(1, 1).uncover('KEY 3');
    expect(game.marker).toBe(game.find.square);
    expect(panel(game.screen, 1, 22, 2, 22)).toEqual(['3']);
  });

  test('? shows the table, and costs no turn', () => {
    const { screen } = game.start(1).uncover('COMPASS');
    const help = game.press('?').screen;
    for (const [object, [points, occurrences]] of Object.entries(TABLE)) {
      expect(help).toMatch(new RegExp(`${object}.*\\n.* ${points} PTS, X${occurrences} `, 'u'));
    }
    expect(game.press(' ').screen).toBe(screen);
  });

  test('Q asks before it quits', () => {
    const { screen } = game.start(1);
    expect(game.press('qn').screen).toBe(screen);
    expect(game.press('qy').c128.state).toBe('ready');
  });
});

describe('the objects', () => {
  test.each(Object.entries(TABLE))('rule 4: %s has its points and occurrences', (object, figures) => {
    game.start(3).uncover(object);
    expect([game.scores[0], count(object)]).toEqual(figures);
  });

  test('rule 4: lose a turn skips its finder once, and an extra turn keeps the move', () => {
    game.start(3);
    expect(order('LOSE A TURN', 'NOTHING', 'NOTHING', 'EXTRA TURN', 'NOTHING')).toEqual([2, 2, 1, 1, 2]);
  });

  test('rule 4: the compass points toward the next key, and then the treasure', () => {
    game.start(3);
    for (const goal of GOALS) {
      expect(game.bearing).toEqual(SQUARES);
      expect(game.uncover('COMPASS').bearing).toContain(game.where(goal));
      expect(game.bearing).not.toContain(game.find.square);
      game.uncover(goal);
    }
  });

  test('rule 8: a found object moves to a blank square, and leaves its old one blank', () => {
    game.start(4);
    for (const object of MOVERS) {
      const before = game.hidden;
      const { hidden, find } = game.uncover(object);
      const changes = SQUARES.filter((square) => hidden[square] !== before[square] && square !== find.square);
      expect(hidden[find.square]).toBe('NOTHING');
      expect(changes.map((square) => [before[square], hidden[square]])).toEqual([['NOTHING', object]]);
    }
  });

  test('rule 9: the keys, the treasure and lose a turn never move', () => {
    const { hidden } = game.start(4);
    expect(game.uncover('TREASURE', 'KEY 4', 'LOSE A TURN', ...KEYS).hidden).toEqual(hidden);
  });

  test.each([1, 2, 3, 4])('rule 10: 2X SCORE doubles one turn for each of %i players', (players) => {
    game.start(5, players).uncover('2X SCORE');
    for (let turn = 0; turn < players; turn += 1) {
      expect([game.isDoubled, game.uncover('PEARL').find.points]).toEqual([true, 100]);
    }
    expect([game.isDoubled, game.uncover('PEARL').find.points]).toEqual([false, 50]);
  });
});

describe('the hunt', () => {
  test('rule 5: the keys count once and in order, for whoever finds them', () => {
    game.start(6).uncover('KEY 2', 'TREASURE');
    expect([game.goal, game.scores]).toEqual(['KEY 1', [0, 0]]);
    game.uncover('KEY 1', 'KEY 1', 'KEY 2', 'KEY 3', 'TREASURE');
    expect([game.goal, game.scores]).toEqual(['KEY 4', [200, 100]]);
    expect(game.uncover('KEY 4').screen).toContain('THE TREASURE IS UNLOCKED');
  });

  test('rule 6: the unlocked treasure scores 500 and ends the game', () => {
    expect(game.start(6).uncover(...KEYS).scores).toEqual([200, 200]);
    expect(game.uncover('TREASURE').scores).toEqual([700, 200]);
    expect(game.screen).toContain('PLAYER 1 WINS!');
  });

  test('rule 7: the highest score wins, whoever found the treasure', () => {
    game.start(6).uncover('NOTHING', 'CROWN', 'NOTHING', 'CROWN', ...GOALS);
    expect(game.screen).toMatch(/PLAYER 1 LIFTS OUT[^]*PLAYER 2 WINS!/);
  });

  test('equal scores share first place', () => {
    game
      .start(6)
      .uncover('COINS', 'CROWN', 'NOTHING', 'RUBY', 'NOTHING', 'PEARL', 'NOTHING', 'COINS', ...GOALS);
    expect(game.screen).toContain('A TIE FOR FIRST PLACE');
  });

  test('rule 11: one player plays alone, for as few points as possible', () => {
    expect(game.start(6, 1).uncover('LOSE A TURN', ...GOALS).scores).toEqual([905]);
    expect(game.screen).toMatch(/TRY FOR FEWER POINTS[^]*TOOK 6 DIGS/);
  });

  test.each([1, 2, 4])('a bot that sees only the screen finishes a game of %i', (players) => {
    const { turns } = playOut(game.start(players, players));
    expect(game.screen).toContain(`BOARD ${players} TOOK ${turns} DIGS`);
  });
});
