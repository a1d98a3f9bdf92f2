import { expect, test } from 'vitest';
import { numberAfter } from '../screen.js';
import { Kind } from './game.js';
import { distinct, game, holds, lies, locked, stage, standsIn, trials, tunnel } from './stage.js';

test('rule 7: players take turns to walk, and RETURN alone passes', () => {
  stage(3);
  const movers = ['e', 's', '', 'w', 'n'].map((command) => game.play(command));
  expect(movers.map(({ name, room }) => `${name} ${room}`).join()).toBe('BOB 11,CY 11,ANN 12,BOB 21,CY 11');
  expect(game.play('')).toMatchObject({ name: 'ANN', room: 11, cameFrom: 'THE EAST' });
});

test('rule 8: TREASURE shows in reverse, and P takes one, a turn and 10 Experience', () => {
  const sign = () => game.c128.screenCells()[3].slice(19, 27);
  stage(2, lies(11, 'GS'));
  expect(game.screen).toContain(' TREASURE ');
  expect(sign().every(({ reverse }) => reverse)).toBe(true);
  expect(game.play('p')).toMatchObject({ name: 'BOB', items: ['SILVER'] });
  game.play('p');
  expect(game.arrange('p=1').view).toMatchObject({ items: [], treasures: 'G', experience: 10 });
  expect(sign().some(({ reverse }) => reverse)).toBe(false);
});

test.each([
  ['POTION', 50],
  ['SILVER', 100],
  ['GOLD', 200],
  ['MAGIC SWORD', 300],
  ['DIAMONDS', 500],
])('rule 9: %s is worth %i points', (name, points) => {
  expect(stage(1, lies(11, name[0])).view.items).toEqual([name]);
  expect(game.play('p')).toMatchObject({ treasures: name[0], points: points + 10 });
});

test('rule 10: a booby trap costs one to four turns', () => {
  stage(2);
  const lost = trials(120, [lies(11, 'S'), holds(1, '')], () => {
    const announced = numberAfter('TURNS LOST:', game.play('p').news) || 0;
    let missed = 0;
    while (game.play('').name === 'BOB') missed += 1;
    expect(missed).toBe(announced);
    return missed;
  });
  expect(distinct(lost)).toEqual([0, 1, 2, 3, 4]);
});

test('rule 11: a potion leaves the list, and is strength or poison', () => {
  stage(1);
  const results = trials(20, [holds(1, 'GPS'), 's(1)=3:h(1)=1000'], () => {
    const { treasures, points, strength, health } = game.play('d');
    return [treasures, points, strength, health].join();
  });
  expect(distinct(results)).toEqual(['GS,300,2,975', 'GS,300,5,1060']);
});

test('rule 11: potions add up, and wear off until Strength is 3 again', () => {
  stage(1);
  expect(trials(8, [holds(1, 'PP'), 's(1)=3'], () => game.play('d', 'd').strength)).toContain(7);
  const rest = (turns: number) => Array.from({ length: turns }, () => game.play('').strength);
  game.arrange('s(1)=4');
  expect(rest(6)).toEqual([3.75, 3.5, 3.25, 3, 3, 3]);
  game.arrange('s(1)=2');
  expect(rest(5)).toEqual([2.25, 2.5, 2.75, 3, 3]);
});

test('rule 13: spells are hoarded, score nothing, and take a turn to cast', () => {
  stage(2, lies(11, 'LTT'));
  expect(game.play('lit').news).toBe('YOU HAVE NO LIGHTNING SPELL.');
  expect(game.play('tel').news).toBe('YOU HAVE NO TELEPORT SPELL.');
  for (let spell = 0; spell < 3; spell += 1) game.enter('p').arrange('p=1:z(1)=0');
  expect(game.view).toMatchObject({ lightnings: 1, teleports: 2, points: 0, treasures: '' });
  expect(game.play('lit', 'bob').name).toBe('BOB');
  expect(game.play('', 'tel', '44').name).toBe('BOB');
  expect(game.play('')).toMatchObject({ lightnings: 0, teleports: 1 });
});

test('rule 14: lightning brings four treasures, or as many as fit, and often backfires', () => {
  stage(2, standsIn(2, 55));
  const cast = (floor: string) =>
    trials(12, ['li(1)=1', lies(11, floor), holds(1, 'SSSSS'), holds(2, 'GGGGG')], () => {
      game.enter('lit', 'bob');
      return [game.arrays.strings('t$')[11], game.player(1).treasures, game.player(2).treasures].join();
    });
  expect(distinct(cast(''))).toEqual(['GGGG,SSSSS,G', 'SSSS,S,GGGGG']);
  expect(distinct(cast('DD'))).toEqual(['DDGG,SSSSS,GGG', 'DDSS,SSS,GGGGG']);
  expect(distinct(cast('DDDD'))).toEqual(['DDDD,SSSSS,GGGGG']);
});

test('rule 15: TEL goes to the room named, but not to 78', () => {
  stage(1, 'te(1)=1');
  expect(game.play('tel', '78')).toMatchObject({
    room: 11,
    teleports: 1,
    news: 'NO SPELL CAN REACH THE EXIT.',
  });
  expect(game.play('tel', '25')).toMatchObject({ place: 'HALLWAY 2 5', teleports: 0 });
});

test('rule 17: a locked hallway bounces players back until U opens it, for 50 Health and a turn', () => {
  stage(2, locked(12), lies(12, 'D'), 'te(2)=1');
  expect(game.play('e').news).toContain('HALLWAY 1 2 IS LOCKED');
  expect(game.play('tel', '12')).toMatchObject({ name: 'ANN', room: 11, company: ['BOB'] });
  expect(game.play('u', '12').name).toBe('BOB');
  expect(game.play('e')).toMatchObject({ name: 'ANN', health: 950 });
  expect(game.play('e')).toMatchObject({ name: 'BOB', room: 12, company: ['ANN'], items: ['DIAMONDS'] });
});

test('rule 18: a tunnel slides the player to a random room', () => {
  game.start(1);
  const [room] = game.roomsOfKind(Kind.tunnel);
  game.arrange('te(1)=10');
  const landings = trials(10, [standsIn(1, 11)], () => game.play('tel', `${room}`));
  expect(distinct(landings.map(({ cameFrom }) => cameFrom))).toEqual(['A TUNNEL']);
  expect(distinct(landings.map((view) => view.room)).length).toBeGreaterThan(5);
  expect(stage(1, tunnel(12)).play('e').news).toContain('A HIDDEN TUNNEL');
});
