import { describe, expect, test } from 'vitest';
import { panel } from '../screen.js';
import { Key } from './game.js';
import { finishedFloor, game, INNER, nearlyDone, passage, range, Shape } from './stage.js';
import { at, Colour, type Point, SQUARES } from './view.js';

const roomsOn = (floor: number) => [...new Set(SQUARES.map((square) => game.roomAt(square, floor)))].sort();
const inspect = (square: Point) => {
  const { news } = game.press('v').moveTo(square);
  game.press('x');
  return news;
};
const buyDoor = (square: Point, towards: string) => game.press('d').moveTo(square).press('\n').keys(towards);
const secretList = () =>
  [...(game.arrange('z$(0)=sl$').arrays.strings('z$')[0] ?? '')].map((s) => s.charCodeAt(0) - 64);
/** Leaves only these squares of floor 0 free. */
const fillsAllBut = (...free: number[]) => [
  'for i=13 to 143:a$=mid$(r$(0),i,1):mid$(r$(0),i,1)=mid$(a$+"1",1-(a$="." or a$="+"),1):next',
  ...free.map((index) => `mid$(r$(0),${index},1)="+"`),
  `fl(0)=${121 - free.length}`,
];

describe('rule 1: the floor', () => {
  test('is 11 by 11, and starts with an entrance, the heart room and three stairwells', () => {
    game.start();
    expect(game.floor).toBe(0);
    expect(game.arrays.strings('r$')[0]?.replaceAll('#', '')).toHaveLength(121);
    expect(roomsOn(0)).toEqual([0, 1, 2, 3, 4]);
    expect(panel(game.screen, 0, 0, 0, 22)).toContain('>');
    expect(inspect(at(5, 5))).toContain('HEART');
    expect([2, 4, 6].map((column) => /FLOOR (\d+)/.exec(inspect(at(9, column)))?.[1])).toEqual([
      '20',
      '40',
      '60',
    ]);
  });

  test.each([
    [1, [2, 3, 4]],
    [20, [2, 3, 4]],
    [21, [3, 4]],
    [41, [4]],
  ])('floor %i gives up squares to the stairwells that reach it', (floor, stairwells) => {
    const top = floor - 1;
    finishedFloor().arrange(`dp=${top}:f=dp:r$(f)=r$(0):l$(f)=l$(0):j$(f)=j$(0)+"56":fl(f)=121`).endPhase();
    expect(roomsOn(floor)).toEqual([0, 1, ...stairwells, 5]);
  });
});

describe('rule 2: the panel', () => {
  test('lists the waiting rooms, the placements under MANA (1), and what is required', () => {
    const side = panel(game.start().screen, 23, 0, 39, 22).join('\n');
    expect(side).toMatch(/RESERVE[^]*MANA \(1\) +PRICE\nONCE\/RESPAWNER(\n.*\d\/\d+){5}[^]*21\/61/);
  });

  test('describes a waiting room, a placement on sale and one on the map', () => {
    game.start();
    expect(game.keys(Key.right).news).toContain(game.arrays.strings('sn$')[game.waiting[1] ?? 0]);
    expect(game.keys(Key.down + Key.down).news).toContain('MONSTER');
    expect(inspect(at(6, 6))).toContain('COLLECTOR');
  });
});

describe('rule 3: the shapes', () => {
  test('are about 30, with the five that the chapter names', () => {
    const shapes = game.start().arrays.strings('sh$').slice(1);
    expect(shapes.length).toBeGreaterThanOrEqual(28);
    expect(shapes.length).toBeLessThanOrEqual(32);
    for (const shape of ['XX:2', 'XXXX:4', 'XXXX.X..:4', Shape.hall, Shape.greatHall]) {
      expect(game.shapeNumber(shape), shape).toBeGreaterThan(0);
    }
  });

  test('come in a list of 20 for each dungeon, three of them big', () => {
    const sizes = game
      .start()
      .arrays.strings('sh$')
      .map((shape) => shape.replaceAll('.', '').length);
    const lists = range(10, 1).map((dungeon) => (game.restart(dungeon), secretList()));
    for (const list of lists) {
      expect(new Set(list).size).toBe(20);
      expect(list.filter((shape) => (sizes[shape] ?? 0) >= 9).length).toBeGreaterThanOrEqual(3);
      expect(Math.min(...list.map((shape) => sizes[shape] ?? 0))).toBeGreaterThanOrEqual(2);
    }
    expect(new Set(lists.map((list) => list.sort().join())).size).toBe(10);
  });
});

describe('rule 4: the deal', () => {
  test('is three rooms from the list each phase, while the reserve of three is kept', () => {
    const reserve = game.start().waiting.slice(3);
    const list = secretList();
    const deals = range(8).map(() => (game.endPhase(), game.waiting.slice(0, 3)));
    expect(list).toEqual(expect.arrayContaining([...deals.flat(), ...reserve]));
    expect(new Set(deals.flat()).size).toBeGreaterThan(8);
    expect(game.waiting.slice(3)).toEqual(reserve);
  });

  test('must be placed before the phase ends', () => {
    expect(game.start().press('e').phase).toBe(1);
  });

  test('blinks red, and the reserve is a steady light green', () => {
    game.start();
    const coloursIn = (top: number) => {
      const cells = game.c128
        .screenCells()
        .slice(top, top + 4)
        .flatMap((row) => row.slice(23));
      return [
        ...new Set(cells.filter((cell) => cell.reverse && cell.code === 32).map((cell) => cell.colour)),
      ].join();
    };
    const looks = range(60).map(() => (game.press(''), [coloursIn(1), coloursIn(6)]));
    expect(new Set(looks.map(([dealt]) => dealt))).toEqual(new Set([`${Colour.red}`, `${Colour.lightRed}`]));
    expect(new Set(looks.map(([, reserve]) => reserve))).toEqual(new Set([`${Colour.lightGreen}`]));
  });

  test('lets a room of the reserve be placed too', () => {
    game
      .start()
      .arrange(`hd(3)=${game.shapeNumber(Shape.closet)}`)
      .press('4')
      .moveTo(INNER)
      .press('\n\n');
    expect([game.waiting[3], game.roomAt(INNER)]).toEqual([0, 6]);
  });
});

describe('rule 5: placing a room', () => {
  test.each<[string, Point]>([
    ['touches nothing', at(0, 0)],
    ['touches only a stairwell', at(9, 0)],
    ['overlaps the heart room', at(4, 3)],
  ])('one that %s shows as illegal, and snaps back', (_, square) => {
    expect(game.start().hold(Shape.closet, square).colourAt(square)).not.toBe(Colour.lightGreen);
    game.press('\n');
    expect(roomsOn(0)).toEqual([0, 1, 2, 3, 4]);
    expect(game.waiting[0]).toBe(game.shapeNumber(Shape.closet));
  });

  test('gives one free door, on the wall that the player chooses', () => {
    const walls = ['', Key.right].map((choice) => {
      expect(game.start().hold(Shape.closet, INNER).colourAt(INNER)).toBe(Colour.lightGreen);
      game.press('\n').keys(choice).press('\n');
      expect([game.doors(), game.mana]).toEqual([[[1, 6]], 1]);
      return game.arrays.strings('d$')[0];
    });
    expect(walls[0]).not.toBe(walls[1]);
  });

  test('a further door costs 1 Mana', () => {
    game.start().build(Shape.closet, INNER).build(Shape.closet, at(3, 2));
    expect([buyDoor(at(6, 3), Key.right).doors().length, game.mana]).toEqual([3, 0]);
    expect(game.press('d').news).toContain('1 MANA');
  });

  test('SPACE turns the room', () => {
    const extents = ['', ' '].map((turn) => {
      game.start().hold('XX:2', at(0, 0)).press(turn).moveTo(at(5, 7)).press('\n\n');
      return [game.roomAt(at(5, 8)), game.roomAt(at(6, 7))].join();
    });
    expect(extents.sort()).toEqual(['0,6', '6,0']);
  });

  test('the joystick moves the room, and fire builds it', () => {
    game.start().hold(Shape.closet, at(5, 1));
    for (const push of [{ right: true }, { fire: true }, { fire: true }]) {
      game.c128.setJoystick(2, push);
      if (push.fire) game.c128.advance(0.5);
      else game.press('');
      game.c128.setJoystick(2, {});
      game.press('');
    }
    expect([game.roomAt(at(5, 1)), game.roomAt(at(6, 3))]).toEqual([0, 6]);
  });
});

describe('rule 6: the next floor', () => {
  test('opens at 61 squares of floor 0, and not at 60', () => {
    nearlyDone().build(Shape.square, at(4, 7), at(5, 7), at(6, 7)).endPhase();
    expect([game.floor, game.screen.includes('60/61')]).toEqual([0, true]);
    game.build(Shape.square, at(4, 8)).endPhase();
    expect(game.floor).toBe(1);
  });

  test.each([
    [1, 62],
    [10, 73],
    [49, 120],
    [50, 121],
    [55, 121],
  ])('below floor %i needs %i squares', (floor, squares) => {
    expect(game.start(1, `dp=${floor}`).screen).toContain(`0/${squares}`);
  });

  test('takes the heart, and leaves a stair in its place', () => {
    finishedFloor().endPhase();
    expect(panel(game.screen, 0, 0, 22, 22).join('')).toContain('♥');
    expect(game.press('-').floor).toBe(0);
    expect(panel(game.screen, 0, 0, 22, 22).join('')).not.toContain('♥');
    expect(inspect(at(5, 5))).toContain('STAIR');
  });
});

describe('rule 7: a stairwell', () => {
  test('must be connected before the next floor opens', () => {
    passage('fl(0)=70').build(Shape.closet, at(7, 2), at(7, 4)).endPhase();
    expect(game.floor).toBe(0);
    game.build(Shape.closet, at(7, 6)).endPhase();
    expect(game.floor).toBe(1);
  });

  test('cannot be connected to another', () => {
    game.start();
    expect([buyDoor(at(9, 3), Key.right).doors(), game.mana]).toEqual([[], 1]);
  });

  test('has an orange door until its other end is connected', () => {
    game.start().build(Shape.square, at(7, 4), at(8, 4));
    expect([game.colourAt(at(7.5, 4)), game.colourAt(at(8.5, 4))]).toEqual([Colour.lightGrey, Colour.orange]);
    expect(game.arrange('j$(40)="36"').colourAt(at(8.5, 4))).toBe(Colour.lightGrey);
  });
});

describe('rule 8: running out of room', () => {
  test('the last square of a floor earns a bonus, even when the heart has moved on', () => {
    finishedFloor().endPhase();
    const { mana } = game.arrange(...fillsAllBut(13, 14)).press('-');
    expect(game.build(Shape.square, at(0, 0)).mana).toBe(mana);
    expect(game.build(Shape.square, at(0, 1)).mana).toBeGreaterThan(mana);
  });

  test('an upper floor takes a room that does not fit on the deepest', () => {
    finishedFloor().endPhase();
    game.arrange(...fillsAllBut().map((statement) => statement.replaceAll('(0)', '(1)')));
    const [before = 0] = game.arrays.numbers('fl');
    game.arrange(`hd(0)=${game.shapeNumber(Shape.closet)}`).press('1f\n\n');
    expect(game.arrays.numbers('fl')[0]).toBe(before + 4);
  });

  test('a room that fits nowhere goes into the reserve', () => {
    const [room] = game.start(1, ...fillsAllBut(), 'hd(4)=0').waiting;
    game.press('1f');
    expect([game.waiting[0], game.waiting[4], game.isOver]).toEqual([0, room, false]);
  });

  test.each(['n', '\n', ' '])('a stall is a question, and after %j a green room can save the game', (key) => {
    game.start().arrange(...fillsAllBut(13), `hd(3)=${game.shapeNumber(Shape.square)}`);
    expect(game.press('1f').news).toMatch(/STALL.*\?.*GREEN ROOM/);
    const [room] = game.press(key).waiting;
    game.press('4f\n').press('\nx1f');
    expect([game.waiting[0], game.waiting[3], game.isOver]).toEqual([0, room, false]);
  });

  test('with the reserve full, the dungeon stalls, and the score is depth and Mana earned', () => {
    game.start(1, ...fillsAllBut(), 'me=77').press('1fy');
    expect(game.screen).toMatch(/STALL[^]*DEPTH +0[^]*MANA EARNED +77[^]*PLAY AGAIN/);
  });
});

test('the screen says arrows, not CRSR', () => {
  expect(game.start().press('1').news).toContain('ARROWS MOVE');
  expect(game.c128.listing()).not.toMatch(/crsr/i);
});
