// The ways to switch the machine on, and all that recording and playing must know about each.

import type { C128Options } from '../../interpreter/index.js';
import type { ProgramOptions } from '../../interpreter/testing/index.js';

/** Where a set of ROMs waits for a key, and keeps what a case types and asks for. */
export interface Roms {
  readonly editorWaits: number;
  readonly getReads: number;
  readonly keyBuffer: number;
  readonly keyCount: number;
  /** True when no key is left, in the language of VICE's monitor. */
  readonly noKeyLeft: string;
  readonly textStart: number;
  /** The pointers that loading a program sets to its end. */
  readonly textEnds: readonly number[];
  /** The first of the pointers to the variables, the arrays and the strings. */
  readonly variablePointers: number;
  readonly variablesBank: number;
  readonly dialect: ProgramOptions['dialect'];
  /** petcat's option for this BASIC. */
  readonly tokens: string;
  readonly cursorRow: number;
  readonly cursorColumn: number;
  /** Its bit 1 selects the lower-case characters. */
  readonly characterSet: number;
  /** Whether VICE's snapshots bring these ROMs back. */
  readonly surviveSnapshot: boolean;
}

const C128_ROMS: Roms = {
  editorWaits: 0xc25b,
  getReads: 0xeeef,
  keyBuffer: 0x34a,
  keyCount: 0xd0,
  noKeyLeft: '(@cpu:$d0 == $00) && (@cpu:$d1 == $00)',
  textStart: 0x1c01,
  textEnds: [0x1210],
  variablePointers: 47,
  variablesBank: 1,
  dialect: 'basic7',
  tokens: '-w70',
  cursorRow: 235,
  cursorColumn: 236,
  characterSet: 2604,
  surviveSnapshot: true,
};

const C64_ROMS: Roms = {
  editorWaits: 0xe5cd,
  getReads: 0xf142,
  keyBuffer: 0x277,
  keyCount: 0xc6,
  noKeyLeft: '@cpu:$c6 == $00',
  textStart: 0x801,
  textEnds: [45, 47, 49],
  variablePointers: 45,
  variablesBank: 0,
  dialect: 'basic2',
  tokens: '-w2',
  cursorRow: 214,
  cursorColumn: 211,
  characterSet: 53272,
  surviveSnapshot: false,
};

export interface Start {
  /** What follows `start` in a case, and `--start` in a script. */
  readonly name: string;
  readonly viceOption: string;
  readonly roms: Roms;
  /** The question for the screen that the editor starts on. */
  readonly screen: string;
  readonly ours: C128Options;
}

const STARTS: readonly Start[] = [
  { name: '40', viceOption: '-40col', roms: C128_ROMS, screen: '? screen', ours: {} },
  { name: '80', viceOption: '-80col', roms: C128_ROMS, screen: '? screen80', ours: { columns: 80 } },
  { name: '64', viceOption: '-go64', roms: C64_ROMS, screen: '? screen', ours: { mode: 'c64' } },
];

export const [USUAL_START] = STARTS;

export function startNamed(name: string): Start {
  const start = STARTS.find((each) => each.name === name);
  if (start) return start;
  throw new Error(`a start must be one of ${STARTS.map((each) => each.name).join(', ')}, not "${name}"`);
}
