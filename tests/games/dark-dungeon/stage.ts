import { Game, Kind, worth } from './game.js';
import type { Room } from './rooms.js';

/** The tests share one machine. */
export const game = new Game();

/** Starts a game in a dungeon of bare hallways, then arranges it. Row 1 is always one long corridor. */
export function stage(players: number, ...statements: string[]): Game {
  const bare = 'for i=0 to 53:j=u(i):k(j)=1:v(j)=0:t$(j)="":next';
  const noTunnels = `for j=11 to 78:k(j)=k(j)+4*(k(j)=${Kind.tunnel}):next`;
  return game.start(1, players).arrange(bare, noTunnels, ...statements);
}

/** Tries a command again and again from one situation, with other dice each time, and notes what follows. */
export function trials<T>(count: number, situation: string[], attempt: () => T): T[] {
  return Array.from({ length: count }, (_, trial) => {
    game.readOn().arrange(`p=1:m$="":i=rnd(-${trial + 1})`, 'for i=1 to 4:z(i)=0:next', ...situation);
    return attempt();
  });
}

export const FAERY = 0;
export const DRAGON = 7;

export const holds = (player: number, treasures: string) =>
  `b$(${player})="${treasures}":g(${player})=${worth(treasures)}`;
export const lies = (room: Room, items: string) => `t$(${room})="${items}"`;
export const standsIn = (player: number, room: Room, wayBack = room - 1) =>
  `l(${player})=${room}:b(${player})=${wayBack}`;
export const chamber = (room: Room, monster: number) => `k(${room})=${Kind.chamber}:m(${room})=${monster}`;
export const locked = (room: Room) => `k(${room})=${Kind.locked}:v(${room})=${Kind.locked}`;
export const tunnel = (room: Room) => `k(${room})=${Kind.tunnel}`;

export const withDragon = [chamber(13, DRAGON), standsIn(1, 13)];
export const UNBEATABLE = `mk(${DRAGON})=99`;

export const distinct = <T>(values: T[]) => [...new Set(values)].sort();
