import { describe, expect, test } from 'vitest';
import { numberAfter } from '../screen.js';
import { Key } from './game.js';
import { finishedFloor, game, INNER, OUTER, passage, Placement, puts, range } from './stage.js';
import { at, type Point } from './view.js';

const RANKS = 'GFEDCBAS';
const FLOOR_INCOME = 1;
const BESIDE_OUTER = at(6, 0);
const deadlyTrap = [`pw(${Placement.trap})=99999`, puts(Placement.trap, INNER)];

const rankIn = (news: string) => RANKS.indexOf(/RANK (\w)/.exec(news)?.[1] ?? '?');
const forcesIn = (news: string) => [...news.matchAll(/FORCE (\d+)/g)].map(([, force]) => Number(force));
const visit = (...statements: string[]) => game.arrange('op=1:wa=0:ma=0:p$(0)=""', ...statements).endPhase();

describe('opening the dungeon', () => {
  test('is up to the player: no party comes before, and one comes after', () => {
    expect(passage(...deadlyTrap).endPhase()).not.toContain('RANK');
    expect(game.press('oy').endPhase()).toContain('RANK');
  });

  test('happens by itself when floor 1 opens, and parties then walk down to the heart', () => {
    finishedFloor().endPhase();
    expect(game.screen).not.toContain('CLOSED');
    expect(game.arrange('ps=10').endPhase()).toContain('FLOOR 1');
    expect(game.screen).toMatch(/HEART[^]*DEPTH +1/);
  });
});

describe('rule 14: adventurers', () => {
  test('give 1, 2, 4 and on by rank when killed', () => {
    passage();
    const ranks = range(12).map((step) => {
      const rank = rankIn(visit(`ph=${2 + 2 * step}:ps=4`, ...deadlyTrap));
      expect(game.mana).toBe(4 * 2 ** rank + FLOOR_INCOME);
      return rank;
    });
    expect(ranks).toEqual(expect.arrayContaining([0, 1, 2]));
  });

  test('give 1 each when they leave alive, whatever their rank', () => {
    passage();
    const news = visit(`ph=15:ps=5:pw(${Placement.obstacle})=99999`, puts(Placement.obstacle, INNER));
    expect(rankIn(news)).toBeGreaterThan(0);
    expect(game.mana).toBe(5 + FLOOR_INCOME);
  });

  test('end the game when they reach the heart', () => {
    passage();
    visit();
    expect(game.screen).toMatch(/HEART[^]*DEPTH +0[^]*PLAY AGAIN/);
  });

  test('can be skipped with a key, to the same end', () => {
    const outcomes = ['e', 'e.'].map((keys) => {
      passage('op=1:hd(0)=0:hd(1)=0:hd(2)=0', puts(Placement.trap, OUTER), ...deadlyTrap);
      const { seconds } = game.c128;
      game.press(keys);
      while (!game.screen.includes('THE REPORT')) game.press('');
      return { mana: game.mana, seconds: game.c128.seconds - seconds };
    });
    expect(outcomes[1]?.mana).toBe(outcomes[0]?.mana);
    expect(outcomes[1]?.seconds).toBeLessThan(outcomes[0]?.seconds ?? 0);
  });
});

describe('rule 15: the party size', () => {
  test.each([
    ['left', 3, Key.left],
    ['right', 10, Key.right],
  ])('is changed for Mana, and the %s arrow stops at %i', (_, size, key) => {
    passage().press('p').keys(key.repeat(12)).press('\n');
    expect(game.mana).toBeLessThan(100);
    expect(game.ask('ps')).toBe(size);
    visit('ph=2', ...deadlyTrap);
    expect(game.mana).toBeGreaterThan(FLOOR_INCOME);
    expect((game.mana - FLOOR_INCOME) % size).toBe(0);
  });

  test('stays as it is without Mana', () => {
    expect(passage('ma=0:ps=4').press('p').keys(Key.right).press('\n').ask('ps')).toBe(4);
  });

  test('decides whether the same guard holds: three fall, and ten reach the heart', () => {
    const isTaken = [3, 10].map((size) => {
      passage();
      visit(`ps=${size}:pw(${Placement.trap})=10`, puts(Placement.trap, INNER));
      return game.isOver;
    });
    expect(isTaken).toEqual([false, true]);
  });

  test('when small makes the guild wary, so that some parties stay away', () => {
    const missed = [3, 6].map((size) => {
      passage(`op=1:ps=${size}:pw(${Placement.obstacle})=99999`);
      const visits = range(12).map(() =>
        game.arrange('p$(0)=""', puts(Placement.obstacle, INNER)).endPhase(),
      );
      return visits.filter((news) => !news.includes('RANK')).length;
    });
    expect(missed[0]).toBeGreaterThan(0);
    expect(missed[1]).toBe(0);
  });
});

describe('rule 16: monsters and traps', () => {
  const guards = (trap: Point) => [
    `ps=10:pw(${Placement.monster})=2:pw(${Placement.trap})=3`,
    puts(Placement.monster, OUTER),
    puts(Placement.trap, trap),
  ];

  test('of one room fight together', () => {
    passage();
    expect(forcesIn(visit(...guards(BESIDE_OUTER)))).toEqual([5]);
  });

  test('of two rooms fight apart, with a line for each fight', () => {
    passage();
    expect(forcesIn(visit(...guards(INNER)))).toEqual([2, 3]);
  });
});

describe('rule 17: a treasure', () => {
  test('strengthens the defenders of its own room only', () => {
    const [beside, apart] = [BESIDE_OUTER, INNER].map((square) => {
      passage(`pw(${Placement.monster})=100`);
      return forcesIn(visit(puts(Placement.monster, OUTER), puts(Placement.treasure, square)))[0];
    });
    expect(apart).toBe(100);
    expect(beside).toBeGreaterThan(100);
  });

  test.each([
    [1, 0],
    [999, 1],
  ])('behind a monster of force %i leaves %i in the room', (force, left) => {
    passage(`ps=8:pw(${Placement.monster})=${force}`);
    visit(puts(Placement.monster, OUTER), puts(Placement.treasure, BESIDE_OUTER), ...deadlyTrap);
    const treasure = String.fromCharCode(35 + Placement.treasure);
    expect([...(game.arrays.strings('p$')[0] ?? '')].filter((each) => each === treasure)).toHaveLength(left);
  });

  test('rewards the party that takes it, by healing their wounds', () => {
    const [plain, looted] = [[], [puts(Placement.treasure, BESIDE_OUTER)]].map((treasure) => {
      passage(`pw(${Placement.trap})=1:pw(${Placement.obstacle})=99999`);
      visit(puts(Placement.trap, OUTER), puts(Placement.obstacle, INNER), ...treasure);
      return game.ask('wo');
    });
    expect(plain).toBeGreaterThan(0);
    expect(looted).toBe(0);
  });

  test('lures from further away the higher its rank: coins people, meat monsters, plants animals', () => {
    passage();
    const lured = range(3).map((rank) => visit(puts(Placement.treasure + rank, at(4, 4)), ...deadlyTrap));
    expect(lured.map((news) => /PEOPLE|MONSTERS|ANIMALS/.exec(news)?.[0])).toEqual([
      'PEOPLE',
      'MONSTERS',
      'ANIMALS',
    ]);
    const [near = 0, further = 0, furthest = 0] = lured.map((news) => numberAfter('FROM', news));
    expect(further).toBeGreaterThan(near);
    expect(furthest).toBeGreaterThan(further);
  });
});

describe('before a party comes', () => {
  test('opening warns of no guards or weak ones, and so does the open dungeon', () => {
    expect(passage('hd(0)=0:hd(1)=0:hd(2)=0').press('o').news).toContain('NO GUARDS!');
    expect(game.press('y').news).toContain('NO GUARDS FOR THE HEART');
    expect(game.arrange('sr(0)=0').buy('m', INNER).news).toContain('WEAK GUARDS: 2 AGAINST 6-10');
    expect(game.arrange('op=0', ...deadlyTrap).press('o').news).not.toContain('GUARDS!');
  });

  test('the frame of the map tells the range that its force will be in', () => {
    passage();
    for (const phase of [1, 4, 6, 7, 11, 16]) {
      game.arrange(`op=1:wa=0:ph=${phase}:p$(0)=""`, ...deadlyTrap);
      const [, least, most] = /FORCE (\d+)-(\d+)/.exec(game.screen) ?? [];
      const force = numberAfter('\\d AGAINST', game.endPhase());
      expect(force).toBeGreaterThanOrEqual(Number(least));
      expect(force).toBeLessThanOrEqual(Number(most));
    }
  });
});

test('a visit shows the walk, the fight and the losses of both sides, and ends with a report', () => {
  passage('op=1:hd(0)=0:hd(1)=0:hd(2)=0', puts(Placement.monster, OUTER), ...deadlyTrap).c128.type('e');
  const screens: string[] = [];
  while (!game.news.endsWith('KEY') && screens.length < 1000) {
    game.c128.advance(0.1);
    screens.push(game.screen);
  }
  const columns = screens.map((screen) => screen.split('\n')[11].slice(0, 22).indexOf('4'));
  expect([...new Set(columns)].filter((column) => column > 0)).toEqual([1, 2, 3, 4, 5]);
  expect(screens.join()).toMatch(/GUARDS 2 [^]*THEY LOSE 0[^]*YOU LOSE 1[^]*GUARDS 99999[^]*THEY LOSE 4/);
  expect(game.screen).toMatch(/REPORT[^]*FIGHTS 2[^]*4 SLAIN \+4[^]*LOSSES[^]*1 CAVE RAT[^]*1 HIDDEN PIT/);
});
