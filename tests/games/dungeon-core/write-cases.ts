// Writes the keystrokes of Dungeon Core's conformance case afresh, for a real C128 to answer.
import { writeFileSync } from 'node:fs';
import { emptyDisk } from '../../setup/disks.js';
import { listingPath } from '../session.js';
import { builder, playOut, sensible } from './bots.js';
import { Game, Key } from './game.js';

const CASES = new URL('../../conformance/cases/dungeon-core.txt', import.meta.url);
const DUNGEON = 4;
const KEY_NAMES: Record<string, string> = {
  [Key.up]: '{up}',
  [Key.down]: '{down}',
  [Key.left]: '{left}',
  [Key.right]: '{rght}',
  [Key.enter]: '{return}',
  ' ': '{space}',
};
const WORTH_A_LOOK = /NEW MANA|KEY\s*$|FORCE \d+ AGAINST|SAVED|RESUMED|PLAY AGAIN|IS BUILT|NUMBER\?/;

/** A game whose keys are written down, with a look at the screen whenever something happens. */
class Take extends Game {
  readonly lines = [
    '=== dungeon-core: a whole game, saved and resumed',
    'disk',
    `load ${listingPath('dungeon-core')}`,
  ];

  override keys(keys: string): this {
    super.keys(keys);
    this.lines.push(`: ${[...keys].map((key) => KEY_NAMES[key] ?? key).join('')}`.trimEnd());
    if (WORTH_A_LOOK.test(this.screen)) this.lines.push('? screen');
    return this;
  }

  /** Ends the phase, and watches the whole visit. */
  watch(): this {
    this.keys('e');
    while (!this.wantsAnyKey && !this.screen.includes('NEW MANA')) this.keys('');
    return this.readOn();
  }
}

const DAMAGED_SAVE = [
  '=== dungeon-core: a damaged save is refused and not replaced unasked, and the keys still work',
  'disk',
  `load ${listingPath('dungeon-core')}`,
  '> dopen#1,"core.save",w:print#1,"dungeon core 1":print#1,"junk":print#1,"123":dclose',
  '> run',
  `> ${DUNGEON}`,
  ': ly',
  '? screen',
  ': 1f',
  '? screen',
  ': {stop}',
  '? screen',
  '> cnot',
  '> goto 50',
  '? screen',
  ': xs',
  '? screen',
];

const take = new Take();
take.c128.insertDisk(emptyDisk());
take.start(DUNGEON).keys('h').keys(' ').keys(' ');
playOut(take, sensible, 1);
take.keys('s').placeAnywhere(1).keys('ly');
sensible(take);
playOut(take.watch(), builder);
writeFileSync(CASES, [...take.lines, '', ...DAMAGED_SAVE, ''].join('\n'));
