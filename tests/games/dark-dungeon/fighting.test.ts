import { expect, test } from 'vitest';
import { numberAfter } from '../screen.js';
import { Kind } from './game.js';
import {
  chamber,
  distinct,
  DRAGON,
  FAERY,
  game,
  holds,
  lies,
  stage,
  standsIn,
  trials,
  UNBEATABLE,
  withDragon,
} from './stage.js';

const [BLACK, RED] = [0, 2];
const lostFight = [...withDragon, `${UNBEATABLE}:mp(${DRAGON})=200`];
const together = [standsIn(1, 13), standsIn(2, 13, 14)];
const force = () => numberAfter('FORCE', game.play('am').news);

test('rule 12: one Magic Sword or more adds 1 to force', () => {
  stage(1, ...lostFight);
  const forces = (bag: string) => trials(4, [holds(1, bag), 's(1)=3:h(1)=1000'], force);
  const armed = forces('').map((bare) => bare + 1);
  // A force that is not shown reads as NaN, which equals itself here.
  expect(armed).toSatisfy((all: number[]) => all.every(Number.isFinite));
  expect(forces('M')).toEqual(armed);
  expect(forces('MGM')).toEqual(armed);
});

test('rule 19: a chamber turns the border red and shows its monster, and the turn goes on', () => {
  expect(stage(2, chamber(12, FAERY)).border).toBe(BLACK);
  expect(game.play('e')).toMatchObject({ name: 'ANN', actions: 'AM AP R P D M' });
  expect(game.screen.split('├')[1]).toContain('CHAMBER 1 2 FAERY KILL TOTAL 4');
  expect(game.border).toBe(RED);
  expect(game.enter('r').border).toBe(BLACK);
});

test('rule 20: nobody passes a living monster, and R goes back', () => {
  stage(1, chamber(13, FAERY), standsIn(1, 14)).enter('w');
  expect(game.play('w')).toMatchObject({ room: 13, news: 'THE FAERY BARS THE WAY.' });
  expect(game.play('r')).toMatchObject({ room: 14, cameFrom: 'THE WEST' });
  expect(game.arrange('s(1)=9').play('w', 'am', 'w').room).toBe(12);
});

test('rule 20: R goes to a random room after a teleport or a tunnel', () => {
  game.start(1);
  const [lair] = game.roomsOfKind(Kind.chamber);
  const [tunnel] = game.roomsOfKind(Kind.tunnel);
  for (const destination of [lair, tunnel]) {
    const flights = trials(30, [standsIn(1, 11), 'te(1)=1'], () =>
      game.play('tel', `${destination}`).killTotal ? [game.play('r')] : [],
    ).flat();
    expect(distinct(flights.map(({ cameFrom }) => cameFrom))).toEqual(['A BLIND RUN']);
    expect(distinct(flights.map(({ room }) => room)).length).toBeGreaterThan(3);
  }
});

test('rule 20: the loser of a duel at the entrance runs to a random room', () => {
  stage(2, 's(1)=20');
  const rooms = trials(8, [standsIn(2, 11, 12)], () => game.enter('ap').player(2).room);
  expect(rooms).not.toContain(11);
  expect(distinct(rooms).length).toBeGreaterThan(4);
});

test('rule 21: a Dragon is harder than a Faery, and worth more Experience', () => {
  const [faery, dragon] = [FAERY, DRAGON].map((monster) => ({
    killTotal: stage(1, chamber(12, monster), 's(1)=20').play('e').killTotal ?? NaN,
    experience: game.play('am').experience,
  }));
  expect(dragon.killTotal).toBeGreaterThan(faery.killTotal);
  expect(dragon.experience).toBeGreaterThan(faery.experience);
});

test('rule 22: force follows Strength, and kills only when greater than the kill total', () => {
  stage(1, standsIn(1, 13), `mk(${DRAGON})=8`);
  const attack = (strength: number) =>
    trials(50, [chamber(13, DRAGON), `s(1)=${strength}:h(1)=1000:x(1)=0`], () => ({
      force: force(),
      ...game.view,
    }));
  const attacks = attack(3);
  expect(new Set(attacks.map(({ force }) => force))).toEqual(new Set([4, 5, 6, 7, 8, 9, 10, 11, 12, 13]));
  expect(attack(5).map(({ force }) => force - 2)).toEqual(attacks.map(({ force }) => force));
  for (const { force, killTotal, experience, strength } of attacks) {
    expect([killTotal, experience > 0, strength]).toEqual(force > 8 ? [undefined, true, 3] : [8, false, 2]);
  }
});

test("rule 22: a failed attack costs the monster's power, less a shield that grows with Experience", () => {
  expect(stage(1, ...lostFight).play('am')).toMatchObject({ shield: 0, health: 800 });
  expect(game.arrange('x(1)=1000').play('am')).toMatchObject({ shield: 40, health: 640 });
  expect(game.arrange('x(1)=9000:s(1)=3').play('am').health).toBe(640);
});

test('rule 23: below Strength 1 a player is too weak to pick up', () => {
  stage(1, lies(11, 'G'), 's(1)=.75');
  expect(game.play('p')).toMatchObject({ treasures: '', news: 'YOU ARE TOO WEAK TO PICK IT UP.' });
  expect(game.play('', 'p').treasures).toBe('G');
});

test.each(['s(1)=1', 'h(1)=200'])(
  'rule 23: with %s a lost fight kills, and scatters the treasure',
  (state) => {
    stage(2, ...lostFight, holds(1, 'DGGMPPSS'), state);
    expect(game.enter('am').screen).toContain('ANN IS DEAD');
    expect([...game.arrays.strings('t$').join('')].sort().join('')).toBe('DGGMPPSS');
    expect(game.arrays.strings('t$').filter(Boolean).length).toBeGreaterThan(4);
    expect([game.readOn().view.name, game.play('').name]).toEqual(['BOB', 'BOB']);
  },
);

test('the game ends when all are dead', () => {
  stage(1, ...lostFight).play('am', 'am', 'am');
  expect(game.screen).toMatch(/DUNGEON 1 .*THE DUNGEON WINS.*ANN +DEAD/s);
});

test('rules 13 and 24: spells work in a chamber only once its monster is dead', () => {
  stage(2, chamber(12, FAERY), 'li(1)=1:te(1)=1:s(1)=9').enter('e');
  for (const spell of ['lit', 'tel']) expect(game.play(spell).news).toBe('NO SPELL WORKS NEAR A MONSTER.');
  expect(game.play('am', '', 'lit', 'bob').news).toContain('HURLS LIGHTNING');
  expect(game.play('', 'tel', '33', '').room).toBe(33);
});

test.each(['p', 'd', 'ap'])('rule 24: %s in a chamber risks an attack on anyone there', (command) => {
  stage(3, ...lostFight);
  const situation = [...together, lies(13, 'G'), holds(1, 'P'), 'for i=1 to 2:h(i)=1000:s(i)=3:x(i)=0:next'];
  const victims = trials(25, situation, () => {
    const victim = /DRAGON HITS (\w+) FOR 200/.exec(game.enter(command).view.news)?.[1] ?? 'nobody';
    expect([1, 2].map((p) => game.player(p).health < 900)).toEqual([victim === 'ANN', victim === 'BOB']);
    return victim;
  });
  expect(distinct(victims)).toEqual(['ANN', 'BOB', 'nobody']);
});

test('rule 25: AP needs a rival in the room, and asks which if there are two', () => {
  stage(4, standsIn(1, 12));
  expect(game.play('ap')).toMatchObject({ name: 'ANN', news: 'THERE IS NOBODY HERE TO ATTACK.' });
  expect(game.play('', 'ap', 'ann')).toMatchObject({ name: 'BOB', news: 'ANN IS NOT IN THIS ROOM.' });
  expect(game.enter('ap', 'dee').view.news).toMatch(/FORCE: BOB \d+, DEE \d+/);
});

test('rule 25: a tie or a lead of 1 is a stalemate', () => {
  stage(2);
  const leads = trials(60, together, () => {
    const { news } = game.play('ap');
    const lead = numberAfter('ANN', news) - numberAfter('BOB', news);
    expect(news.includes('STALEMATE')).toBe(Math.abs(lead) <= 1);
    return lead;
  });
  expect(leads).toEqual(expect.arrayContaining([-2, -1, 0, 1, 2]));
});

test('rule 26: a beaten defender drops two treasures, takes hits and retreats, and the attacker moves again', () => {
  stage(2, ...together, holds(2, 'SGD'), 's(1)=20:x(1)=500:x(2)=250');
  expect(game.play('ap')).toMatchObject({ name: 'ANN', items: ['GOLD', 'DIAMONDS'], health: 1000 });
  expect(game.player(2)).toMatchObject({ room: 14, treasures: 'S', health: 1000 - (150 - 10) });
});

test('rule 27: a beaten attacker drops one treasure, takes hits and retreats', () => {
  stage(2, ...together, holds(1, 'SGD'), 's(2)=20:x(2)=500:x(1)=250');
  expect(game.play('ap')).toMatchObject({ name: 'BOB', items: ['DIAMONDS'], health: 1000 });
  expect(game.player(1)).toMatchObject({ room: 12, treasures: 'SG', health: 1000 - (150 - 10) });
});

test('what is dropped in a full room turns up in another', () => {
  stage(2, ...together, lies(13, 'SSS'), holds(2, 'GD'), 's(1)=20');
  expect(game.play('ap').items).toEqual(['SILVER', 'SILVER', 'SILVER', 'GOLD']);
  expect(game.arrays.strings('t$').filter(Boolean).sort()).toEqual(['D', 'SSSG']);
});
