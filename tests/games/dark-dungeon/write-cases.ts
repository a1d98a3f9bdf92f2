// Writes the keystrokes of Dark Dungeon's conformance cases afresh, for a real C128 to answer.
import { writeFileSync } from 'node:fs';
import { Script } from '../script.js';
import { CarefulBot } from './bots.js';
import { Game, NAMES, opening } from './game.js';
import { EXIT, type Room } from './rooms.js';
import type { View } from './view.js';

const CASES = new URL('../../conformance/cases/dark-dungeon.txt', import.meta.url);
const ROUTINE = /^(\w+ (GOES \w+|WAITS)\.)?$/;
const LOOK_EVERY = 12;
const SHORTEST_MATCH = 80;
const LONGEST_MATCH = 120;
const MATCH_EVENTS = [/TELEPORTS/, /LIGHTNING!.*DROPS/, /FORCE:.*DROPS/, /STALEMATE/, /IS SLAIN/];

/** A game whose keys are written down, with a look at the screen whenever something happens. */
class Take {
  readonly game = new Game();
  readonly script: Script;
  readonly news: string[] = [];

  constructor(title: string, dungeon: number, players: number) {
    this.script = new Script('dark-dungeon', title);
    for (const line of opening(dungeon, players)) this.show(line);
  }

  play(...lines: string[]): string {
    for (const line of lines) this.enter(line);
    const { news } = this.game.view;
    if (this.news.push(news) % LOOK_EVERY === 0 || !ROUTINE.test(news) || this.game.wantsAnyKey)
      this.script.look();
    while (this.game.wantsAnyKey) this.show('');
    return news;
  }

  private enter(line: string): void {
    this.game.enter(line);
    this.script.enter(line);
  }

  private show(line: string): void {
    this.enter(line);
    this.script.look();
  }
}

function soloWin(dungeon: number): Script | undefined {
  const take = new Take('a solo game to the win', dungeon, 1);
  const bot = new CarefulBot();
  for (const command of ['h', 'x', 'jump']) take.play(command);
  while (!take.game.isOver) {
    const command = bot.choose(take.game.view);
    if (command[0] === 'x') for (const page of ['m', 't']) take.play(page);
    bot.hear(take.play(...command));
  }
  return take.game.isWon ? take.script : undefined;
}

function mischief(view: View, rival: string, rivalsRoom: Room): string[] | undefined {
  if (view.killTotal) return undefined;
  if (view.company.length > 0 && view.treasures) return ['ap'];
  if (view.lightnings > 0 && view.items.length < 4) return ['lit', rival];
  if (view.teleports > 0 && rivalsRoom !== EXIT) return ['tel', `${rivalsRoom}`];
  return undefined;
}

function match(dungeon: number): Script | undefined {
  const take = new Take('two players, with spells and a duel', dungeon, 2);
  const bots = [new CarefulBot(), new CarefulBot()];
  const hasHappened = (event: RegExp) => take.news.some((news) => event.test(news));
  while (take.news.length < SHORTEST_MATCH || !MATCH_EVENTS.every(hasHappened)) {
    if (take.news.length === LONGEST_MATCH || take.game.isOver) return undefined;
    const { view } = take.game;
    const mover = NAMES.indexOf(view.name.toLowerCase());
    const rival = 1 - mover;
    const trick = mischief(view, NAMES[rival], take.game.player(rival + 1).room);
    if (trick) take.play(...trick);
    else bots[mover].hear(take.play(...bots[mover].choose(view)));
  }
  for (const command of [['m'], ['t'], ['q', 'y']]) take.play(...command);
  return take.script;
}

/** `{$03}` is RUN/STOP, which the game reads as a key. */
function newcomer(): Script {
  const script = new Script('dark-dungeon', 'whole words, arrows, RUN/STOP and a death');
  const stopping = ['map', '{$03}', 'lsit', 'goto 50', '{$03}', 'cont', ''];
  for (const line of opening(1, 1)) script.enter(line);
  for (const line of ['go east', 'take', '{left}', ...stopping, '{$03}', 'h(1)=50:cont', 'u 13', '']) {
    script.enter(line);
    script.look();
  }
  return script;
}

function inFirstDungeonThatSuits(attempt: (dungeon: number) => Script | undefined): Script {
  for (let dungeon = 1; dungeon <= 200; dungeon += 1) {
    const script = attempt(dungeon);
    if (script) return script;
  }
  throw new Error(`No dungeon suits ${attempt.name}`);
}

writeFileSync(CASES, [...[soloWin, match].map(inFirstDungeonThatSuits), newcomer()].join('\n'));
