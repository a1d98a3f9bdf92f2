import { describe, expect, test } from 'vitest';
import { Key } from './game.js';
import { finishedFloor, game, INNER, passage, Placement, puts, range, Shape } from './stage.js';
import { at } from './view.js';

const RANK_E = 2;
const KINDS = 5;
const knownRanks = () => game.arrays.numbers('kr').slice(0, KINDS);

describe('rule 9: Mana', () => {
  test('starts at 1', () => {
    expect(game.start().mana).toBe(1);
  });

  test('grows by 1 for each floor, each phase', () => {
    passage().endPhase();
    expect(game.mana).toBe(101);
    finishedFloor().endPhase();
    game.arrange('op=0:ma=0').endPhase();
    expect(game.mana).toBe(2);
  });
});

describe('rule 10: a square', () => {
  test.each([...'mtcrb'])('holds what %s buys, and then nothing else', (letter) => {
    const { mana } = passage().buy(letter, INNER);
    const count = game.placementCount();
    expect(count).toBeGreaterThan(0);
    for (const other of 'mtcb') game.buy(other, INNER);
    expect([game.placementCount(), game.mana]).toEqual([count, mana]);
  });

  test('of solid rock holds nothing', () => {
    expect([passage().buy('m', at(0, 0)).placementCount(), game.mana]).toEqual([0, 100]);
  });
});

describe('rule 11: the two prices', () => {
  const knowsTiger = `kr(0)=${RANK_E}:sr(0)=${RANK_E}`;

  test('of the white tiger, a rank E monster, are 4 and 40', () => {
    expect(passage(knowsTiger).screen).toMatch(/TIGER +4\/40/);
    expect(game.press('mx').keys(Key.down + Key.up).news).toContain('WHITE TIGER (E)');
    expect(game.buy('m', INNER).mana).toBe(96);
    expect(game.buy('m', at(6, 2), { respawner: true }).mana).toBe(56);
  });

  test('cannot be paid with too little', () => {
    passage(knowsTiger, 'ma=39').buy('m', INNER, { respawner: true });
    expect([game.placementCount(), game.mana]).toEqual([0, 39]);
  });

  test.each([
    [false, 1],
    [true, 3],
  ])('with respawner %s, a trap strikes %i of three parties', (respawner, strikes) => {
    passage('sr(1)=0:op=1', `pw(${Placement.trap})=9999`).buy('t', INNER, { respawner });
    const hearts = range(3).map(() => game.isOver || (game.arrange('wa=0').endPhase(), game.isOver));
    expect(hearts.filter((isTaken) => !isTaken)).toHaveLength(strikes);
  });
});

describe('rule 12: collector runes', () => {
  test('five for 1 Mana and the free one give 7 Mana in the next phase, and vanish', () => {
    game.start().build(Shape.hall, at(4, 1));
    expect(game.placementCount()).toBe(1);
    expect([game.buy('r', at(4, 1)).placementCount(), game.mana]).toEqual([6, 0]);
    game.endPhase();
    expect([game.phase, game.mana, game.placementCount()]).toEqual([2, 7, 0]);
  });

  test('that a small room cannot hold are placed elsewhere for nothing', () => {
    passage().buy('r', INNER).buy('r', at(5, 0));
    expect([game.placementCount(), game.mana]).toEqual([5, 99]);
  });

  test('yield only where they lie', () => {
    passage(puts(Placement.rune, INNER)).endPhase();
    expect(game.mana).toBe(102);
  });
});

describe('rule 13: the firsts', () => {
  test('are one of each kind: rank E in 1 of 100, two even chances of F, and the rest G', () => {
    game.start();
    const dungeons = range(200, 1).map((dungeon) => (game.restart(dungeon), knownRanks()));
    const withRank = (rank: number, count: number) =>
      dungeons.filter((ranks) => ranks.filter((each) => each === rank).length === count).length;
    expect(new Set(dungeons.flat())).toEqual(new Set([0, 1, 2]));
    expect(withRank(RANK_E, 1)).toBeLessThan(8);
    [50, 100, 50].forEach((expected, count) =>
      expect(Math.abs(withRank(1, count) - expected)).toBeLessThan(22),
    );
    expect(withRank(1, 3)).toBe(0);
  });

  test('are added to with depth', () => {
    const total = () => knownRanks().reduce((sum, rank) => sum + rank);
    finishedFloor();
    const before = total();
    game.endPhase();
    expect(total()).toBeGreaterThan(before);
  });
});
