import { expect, test } from 'vitest';
import { panel } from '../screen.js';
import { Game } from './game.js';
import { type Room, ROOMS, rowOf } from './rooms.js';
import { chamber, distinct, FAERY, game, holds, lies, locked, stage, standsIn } from './stage.js';

const PURPLE = 4;
const DELETE = 20;

test('the title credits the author and Loadstar, and calls the game a reconstruction', () => {
  expect(new Game().enter('run').screen).toMatch(/ROBERT PELLEGRINO.*LOADSTAR.*RECONSTRUCTION/s);
});

test('rule 1: instructions are offered, then it asks for one to four players and their names', () => {
  const fresh = new Game().enter('run');
  expect(fresh.enter('12x').screen).toContain('TYPE A NUMBER');
  expect(fresh.enter('12').screen).toContain('INSTRUCTIONS (Y/N)?');
  expect(fresh.enter('y').screen).toContain('THE QUEST');
  expect(fresh.readOn().screen).toContain('HOW MANY PLAYERS (1-4)?');
  for (const count of ['0', '5', 'two']) expect(fresh.enter(count).screen).toContain('TYPE 1, 2, 3 OR 4');
  expect(fresh.enter('2', '').screen).toContain('EVERY HERO NEEDS A NAME');
  expect(fresh.enter('ann', 'ann').screen).toContain('THAT NAME IS TAKEN');
  expect(fresh.play('bartholomew')).toMatchObject({ name: 'ANN', company: ['BARTHOLO'] });
});

test('rule 2: a room is named row first', () => {
  expect(stage(1, standsIn(1, 25)).view.place).toBe('HALLWAY 2 5');
});

test('rule 3: everyone starts at the entrance with Health 1000, Strength 3 and Experience 0', () => {
  const start = { place: 'ENTRANCE 1 1', health: 1000, strength: 3, experience: 0, points: 0 };
  expect(game.start(3, 2).view).toMatchObject({ name: 'ANN', ...start });
  expect(game.play('')).toMatchObject({ name: 'BOB', ...start });
});

test('rule 4: X wins in the exit room only, with 4000 points of treasure and Experience', () => {
  stage(2, holds(1, 'DDDDDDD'), 'x(1)=500');
  expect(game.play('x')).toMatchObject({ name: 'ANN', points: 4000, news: 'THE EXIT IS IN ROOM 7 8.' });
  game.arrange(standsIn(1, 78), 'x(1)=499');
  expect(game.play('x')).toMatchObject({ name: 'ANN', news: 'YOU HAVE ONLY 3999 OF 4000 POINTS.' });
  expect(game.arrange('x(1)=500').enter('x').screen).toMatch(/DUNGEON 1 .*ANN WINS!/s);
  expect(game.enter('y').screen).toContain('DUNGEON NUMBER?');
  game.enter('1', 'n', '1', 'ann');
});

test('rule 5: the room is on top, the actions in the middle and the player below', () => {
  stage(1, lies(12, 'G'), holds(1, 'SM'), 'li(1)=2').enter('e');
  const [top, middle, bottom] = game.screen.split('├');
  expect(top).toMatch(/ANN.*HALLWAY 1 2.*FROM THE WEST.*GOLD/s);
  expect(middle).toContain('D U P T M AP X Q H');
  expect(bottom).toMatch(/HEALTH 1000.*STRENGTH 3.*EXPERIENCE 0.*LIT 2 TEL 0.*MAGIC SWORD.*TREASURES SM/s);
});

test('rule 16: the map costs no turn, and tells the rooms and the players apart', () => {
  stage(2, locked(35), chamber(12, FAERY), 's(1)=9', standsIn(2, 64));
  game.enter('e', 'am', '', 'e', '', 'e', 'm');
  const cells = game.c128.screenCells();
  const tile = (room: Room) => cells[3 * rowOf(room) - 1].slice(4 * (room % 10) + 1, 4 * (room % 10) + 4);
  const looks = [35, 12, 13, 47].map(tile);
  expect(game.screen).toContain('DUNGEON 1 ');
  expect(ROOMS.filter((room) => tile(room)[1].colour === PURPLE)).toEqual([35]);
  expect(distinct(looks.map(([, { colour }]) => colour))).toHaveLength(4);
  expect(distinct(looks.map(([, { code }]) => code))).toHaveLength(4);
  expect(ROOMS.filter((room) => tile(room)[1].code === 32 && !tile(room)[1].reverse)).toEqual([]);
  expect(String.fromCharCode(tile(14)[0].code, tile(64)[2].code)).toBe('12');
  expect(game.readOn().view.name).toBe('BOB');
});

test('rule 28: T shows the totals and H the help, and neither costs a turn', () => {
  stage(2, holds(2, 'GD'), 'x(2)=70:h(2)=850');
  expect(game.enter('t').screen).toMatch(/ANN +1000 +0 +0 +0.*BOB +850 +70 +700 +770/s);
  const headings = ['', 'h', '', ''].map((key) => panel(game.enter(key).screen, 3, 0, 20, 0)[0]);
  expect(headings.join()).toMatch(/ANN.*THE QUEST.*MONSTERS.*MAGIC AND RIVALS/);
  expect(game.readOn().view.name).toBe('ANN');
});

test('rule 28: Q asks first, then ends to BASIC', () => {
  expect(stage(2).enter('q').screen).toContain('REALLY QUIT');
  expect(game.play('n').name).toBe('ANN');
  expect(game.enter('q', 'y').c128.state).toBe('ready');
});

test.each([
  [['jump'], 'JUMP IS NO COMMAND'],
  [['n'], 'THERE IS NO WAY NORTH'],
  [['p'], 'NOTHING TO PICK UP'],
  [['d'], 'YOU HAVE NO POTION'],
  [['am'], 'NO MONSTER TO ATTACK'],
  [['r'], 'NO MONSTER TO RUN FROM'],
  [['u', '12'], 'ROOM 12 IS NOT LOCKED'],
  [['u', '19'], 'A ROOM IS ROW 1-7, COLUMN 1-8'],
  [['tel', '9e99'], 'A ROOM IS ROW 1-7, COLUMN 1-8'],
  [['lit', 'zed'], 'NOBODY IS CALLED ZED'],
  [['lit', 'ann'], 'YOU CANNOT ATTACK YOURSELF'],
])('the mistake %j is explained and costs nothing', (lines, complaint) => {
  const view = stage(2, 'li(1)=1:te(1)=1').play(...lines);
  expect(view).toMatchObject({ name: 'ANN', health: 1000, lightnings: 1, teleports: 1 });
  expect(view.news).toContain(complaint);
});

test('DEL takes back a letter, and a shifted letter counts as the letter', () => {
  const shiftedE = 197;
  stage(1)
    .press('w')
    .press(Uint8Array.of(DELETE, DELETE, shiftedE));
  expect(game.play('').room).toBe(12);
});
