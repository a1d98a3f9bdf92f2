import { numberAfter, panel } from '../screen.js';
import { type Direction, type Room, STEPS } from './rooms.js';

const HINT = /^([NSEWUDXR]|AM|AP|LIT|TEL|RETURN|UNLOCKING|A LOST DUEL|A LOSS|YOU CANNOT LOSE\.) /;

/** What a player can read on the dungeon screen. */
export interface View {
  name: string;
  place: string;
  room: Room;
  cameFrom: string;
  /** The neighbouring room that the player walked in from, if they did. */
  wayBack: Room | undefined;
  items: string[];
  company: string[];
  /** The kill total of the room's living monster. */
  killTotal: number | undefined;
  actions: string;
  exits: Direction[];
  news: string;
  hints: string;
  points: number;
  health: number;
  strength: number;
  experience: number;
  shield: number;
  lightnings: number;
  teleports: number;
  treasures: string;
}

export function readView(screen: string): View {
  const [place, from, sign, ...items] = panel(screen, 18, 1, 37, 7);
  const [company, remark, actions, prompt, ...rows] = panel(screen, 2, 8, 37, 17);
  const isPrompt = prompt.includes('?');
  const hints = isPrompt ? rows.filter((row) => HINT.test(row)) : [];
  const news = (isPrompt ? rows : [actions, prompt, ...rows]).filter((row) => !hints.includes(row));
  const status = panel(screen, 2, 18, 37, 23).join('\n');
  const room = Number(place.replace(/\D/g, ''));
  const side = /^FROM THE ([NSEW])/.exec(from)?.[1] as Direction | undefined;
  return {
    name: /\w+/.exec(screen)?.[0] ?? '',
    place,
    room,
    cameFrom: from.replace('FROM ', ''),
    wayBack: side && room + STEPS[side],
    items: sign.startsWith('TREASURE') ? items.filter(Boolean).map((item) => item.slice(2)) : [],
    company: company.match(/\w+/g)?.slice(1) ?? [],
    killTotal: numberAfter('KILL TOTAL', remark) || undefined,
    actions,
    exits: [...(/\((\w*)\)/.exec(actions)?.[1] ?? '')] as Direction[],
    news: news.join(' ').replace('LAST TURN:', '').trim(),
    hints: hints.join(' '),
    points: numberAfter('POINTS', status),
    health: numberAfter('HEALTH', status),
    strength: numberAfter('STRENGTH', status),
    experience: numberAfter('EXPERIENCE', status),
    shield: numberAfter('SHIELD', status),
    lightnings: numberAfter('LIT', status),
    teleports: numberAfter('TEL', status),
    treasures: status.split('TREASURES')[1]?.replace(/\s/g, '') ?? '',
  };
}
