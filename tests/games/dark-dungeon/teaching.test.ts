import { expect, test } from 'vitest';
import { type Joystick, keysToPetscii } from '../../../interpreter/index.js';
import { holdJoystick } from '../joysticks.js';
import { numberAfter, panel } from '../screen.js';
import {
  chamber,
  distinct,
  FAERY,
  game,
  holds,
  lies,
  locked,
  stage,
  standsIn,
  trials,
  UNBEATABLE,
  withDragon,
} from './stage.js';

const [PURPLE, DARK_GREY] = [4, 11];
const picture = () => panel(game.screen, 2, 1, 17, 7).join('\n');

function push(joystick: Joystick, seconds = 0.3) {
  holdJoystick(game.c128, 2, joystick, seconds);
  game.c128.advance(0.2);
  return game.press('').press('').view;
}

test.each([
  ['SOUTH  E EAST  OR ARROWS', []],
  ['P TAKES', [lies(11, 'G')]],
  ['D DRINKS A POTION', [holds(1, 'P')]],
  ['RETURN RESTS', ['s(1)=2']],
  ['TEL 25 TELEPORTS', ['te(1)=1']],
  ['LIT ROBS A RIVAL', ['li(1)=1']],
  ['AP STARTS A DUEL', [standsIn(2, 11)]],
  ['X LEAVES', [standsIn(1, 78), 'x(1)=4000']],
  ['AM ATTACKS', withDragon],
  ['R RETREATS', withDragon],
  ['UNLOCKING A ROOM WOULD KILL YOU', ['h(1)=50']],
])('the screen says %s where that holds', (hint, scene) => {
  const plain = stage(2, standsIn(1, 14), standsIn(2, 55), 'h(1)=51').screen;
  expect(plain).not.toContain(hint);
  expect(game.arrange(standsIn(1, 11), ...scene).screen).toContain(hint);
});

test('a player who bounces off a lock is told how to open it', () => {
  expect(stage(1, locked(12)).play('e').hints).toContain('U 12 UNLOCKS IT');
});

test.each([
  ['south', 'GOES SOUTH'],
  ['go east', 'GOES EAST'],
  [' e ', 'GOES EAST'],
  ['take', 'TAKES ● GOLD'],
  ['get gold', 'TAKES ● GOLD'],
  ['pick up', 'TAKES ● GOLD'],
  ['u 41', 'UNLOCKS HALLWAY 4 1'],
  ['u41', 'UNLOCKS HALLWAY 4 1'],
  ['unlock 4 1', 'UNLOCKS HALLWAY 4 1'],
  ['tel 25', 'TELEPORTS'],
  ['lit bob', 'HURLS LIGHTNING'],
  ['attack bob', 'FORCE: ANN'],
  ['wait', 'ANN WAITS'],
  ['map', 'UNEXPLORED'],
  ['help', 'THE QUEST'],
  ['jump about', 'JUMP IS NO COMMAND'],
])('"%s" is understood', (line, result) => {
  expect(stage(2, lies(11, 'G'), locked(41), 'te(1)=1:li(1)=1').enter(line).screen).toContain(result);
});

test('ATTACK goes for the monster, unless it names a player', () => {
  stage(2, ...withDragon, standsIn(2, 13));
  expect(game.play('attack dragon').news).toContain('ANN ROLLS');
  expect(game.enter('attack ann').view.news).toContain('FORCE: BOB');
});

test('an arrow walks at once, and retreats toward the way back', () => {
  stage(1, chamber(13, FAERY));
  const rooms = ['{down}', '{up}', '{rght}', '{rght}', '{rght}', '{left}'].map(
    (key) => game.press(keysToPetscii(key)).view.room,
  );
  expect(rooms).toEqual([21, 11, 12, 13, 13, 12]);
});

test('a held arrow or joystick makes one move, and none for the rival', () => {
  stage(2).c128.keyDown({ key: 'right' });
  game.c128.advance(12);
  game.c128.releaseKeys();
  expect(game.press('').view).toMatchObject({ name: 'BOB', room: 11 });
  expect(push({ down: true }, 12)).toMatchObject({ name: 'ANN', room: 12 });
  expect(game.player(2).room).toBe(21);
});

test('fire attacks, picks up, rests or leaves', () => {
  stage(1, ...withDragon, lies(13, 'G'), 's(1)=20');
  for (const news of ['IS SLAIN', 'GOLD', 'WAITS']) expect(push({ fire: true }).news).toContain(news);
  game.arrange(standsIn(1, 78), 'x(1)=4000');
  push({ fire: true });
  expect(game.isWon).toBe(true);
});

test('the odds name the lowest roll that wins', () => {
  stage(1, ...withDragon);
  const fights = trials(20, [...withDragon, holds(1, 'M'), 's(1)=3.5:h(1)=1000:x(1)=0'], () => {
    expect(game.view.hints).toMatch(/A ROLL OF 8\+ WINS, 30%.*A LOSS COSTS 260 HEALTH\. R RETREATS/);
    const { news } = game.play('am');
    expect(news.includes('IS SLAIN')).toBe(numberAfter('ROLLS', news) >= 8);
    return news.includes('IS SLAIN');
  });
  expect(distinct(fights)).toEqual([false, true]);
});

test.each([
  ['crumbles', 's(1)=20'],
  ['lunges', UNBEATABLE],
])('in a fight the die runs to its roll with a sound, and the monster %s', (_, scene) => {
  stage(1, ...withDragon, scene);
  game.c128.sampleRate = 4000;
  const screens = game.watch('am');
  const loudest = Math.max(...game.c128.takeAudio());
  game.c128.sampleRate = 0;
  const marks = screens.map((screen) => [...screen.split('\n')[15]].indexOf('◥')).filter((at) => at > 0);
  expect(distinct(marks).length).toBeGreaterThan(8);
  expect(marks.at(-1)).toBe(2 + 3 * numberAfter('ROLLS', game.view.news));
  expect(distinct(screens.map((screen) => panel(screen, 2, 1, 17, 7).join())).length).toBeGreaterThan(1);
  expect(loudest).toBeGreaterThan(0.05);
});

test('a key skips the show, and counts as typed', () => {
  const [watched, skipped] = [false, true].map((skips) => {
    const start = stage(1, ...withDragon, 's(1)=20').c128.seconds;
    game.c128.type('am\n');
    game.c128.advance(1);
    if (skips) game.c128.keyDown({ key: 'w' });
    game.c128.releaseKeys();
    game.c128.advance(0.1);
    return game.press('').c128.seconds - start;
  });
  expect(skipped).toBeLessThan(watched - 2);
  expect(game.play('').room).toBe(12);
});

test('the figures that changed stand out until the next move', () => {
  const marked = () =>
    [19, 20].flatMap((row) => game.c128.screenCells()[row].filter(({ reverse }) => reverse));
  stage(1, ...withDragon, 's(1)=20').enter('am');
  expect(String.fromCharCode(...marked().map(({ code }) => code)).trim()).toBe('350');
  game.enter('w');
  expect(marked()).toEqual([]);
});

test('a hallway is drawn with just the exits that it has, and each depth has its own look', () => {
  stage(1, standsIn(1, 44));
  for (let ways = 1; ways < 16; ways += 1) {
    const { exits } = game.arrange(`w(44)=${ways}`).view;
    expect(distinct(picture().match(/[NSEW]/g) ?? [])).toEqual(distinct(exits));
  }
  const walls = [14, 24, 34, 44, 54, 64, 74].map(
    (room) => game.arrange(standsIn(1, room)).c128.screenCells()[1][2].colour,
  );
  expect(distinct(walls)).toHaveLength(7);
});

test('no text is dark grey or purple', () => {
  stage(1, lies(12, 'LT'), locked(13), 'li(1)=1');
  for (const line of ['', 'e', 'e', 'h', '', '', '', 't']) {
    const cells = game.enter(line).c128.screenCells().flat();
    const letters = cells.filter(({ code }) => code >= 1 && code <= 26);
    expect(letters.filter(({ colour }) => colour === PURPLE || colour === DARK_GREY)).toEqual([]);
  }
});

test('a player sees their own result before the screen turns to the next', () => {
  const screens = stage(2, ...withDragon, UNBEATABLE).watch('am');
  const result = /^╭── ANN.*ANN'S TURN IS OVER.*ANN TAKES 260 HITS.*HEALTH 740/s;
  expect(screens.filter((screen) => result.test(screen))).not.toEqual([]);
  expect(game.screen).toMatch(/^╭── BOB.*LAST TURN:.*ANN TAKES 260 HITS/s);
});

test('a trapped player is not skipped without a word', () => {
  const { name, news } = stage(2, 'z(2)=1').play('e');
  expect([name, news]).toEqual(['ANN', 'ANN GOES EAST. BOB IS TRAPPED: A TURN LOST.']);
});

test.each([
  ['s(1)=1', true],
  ['s(1)=1.25', false],
  ['h(1)=260', true],
  ['h(1)=261', false],
])('with %s the warning of a fatal fight is right', (state, isFatal) => {
  const { hints } = stage(1, ...withDragon, UNBEATABLE, state).view;
  expect([hints.includes('WOULD KILL YOU'), game.enter('am').screen.includes('IS DEAD')]).toEqual([
    isFatal,
    isFatal,
  ]);
});

test.each([
  ['NO STRENGTH LEFT', 'SLAIN BY THE DRAGON', 'am', [...withDragon, UNBEATABLE, 's(1)=1']],
  ['NO HEALTH LEFT', 'WORN OUT BY A LOCK', 'u 12', [locked(12), 'h(1)=50']],
])('a death names its cause: %s, %s', (lack, cause, line, scene) => {
  expect(stage(1, ...scene).enter(line).view.news).toContain(`ANN IS DEAD: ${lack}, ${cause}`);
  expect(game.readOn().screen).toContain(cause);
});
