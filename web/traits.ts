import type { Dialect, DialectName } from '../interpreter/index.js';
import { ASTROCADE_KEYS } from './input/astrocade-keys.js';
import { C128_KEYS } from './input/c128-keys.js';
import type { KeyLayout } from './input/layout.js';
import type { Start } from './model/start.js';

/** The menu's card for a machine with no program, and the title of that project. */
interface Blank {
  readonly name: string;
  readonly about: string;
  readonly title: string;
  readonly start?: Start;
}

/** What the page types, and tells the user to type, to work a disk. */
interface DiskCommands {
  readonly directory: string;
  readonly runFirst: string;
  readonly save: string;
  readonly replace: string;
  readonly scratch: string;
}

/** All that the page does differently for a machine, and that its `Dialect` does not say. */
export interface Traits {
  /** One for each way to switch it on. */
  readonly blanks: readonly Blank[];
  /** The C128's other mode. */
  readonly otherMode?: { readonly dialect: DialectName; readonly name: string };
  /** What the user is told when the machine switches itself to this mode. */
  readonly switchNotice?: string;
  /** What the user is told when Reset leaves this mode, as it does unless the project began in it. */
  readonly resetNotice?: string;
  /** The command that goes back into any of our games for this machine, even after an error. */
  readonly backToGame?: string;
  readonly diskCommands?: DiskCommands;
  /** If so, it also has the 40/80 key, which chooses between them. */
  readonly hasTwoScreens: boolean;
  /** What stands between backticks is shown as a key. */
  readonly hint: string;
  readonly stopKey: string;
  /** The word before a joystick's number. */
  readonly portName: string;
  readonly keys: KeyLayout;
  /** Finds a line of a program in pasted text. */
  readonly numberedLine: RegExp;
  readonly statementSeparator: string;
  /** For an empty listing pane. */
  readonly sampleLine: string;
  readonly hasChecksums: boolean;
  /** The page of the docs whose tables explain the keywords and the errors. */
  manual(): Promise<{ default: string }>;
}

const COMMODORE: Traits = {
  blanks: [
    {
      name: 'Blank C128',
      about: 'A Commodore 128 at READY, waiting for a program of your own.',
      title: 'Untitled',
    },
    {
      name: 'Blank 80-column C128',
      about: 'The same, switched on with the 40/80 key down.',
      title: 'Untitled',
      start: '80',
    },
  ],
  otherMode: { dialect: 'basic2', name: 'C64' },
  backToGame: 'GOTO 50',
  diskCommands: {
    directory: 'directory\n',
    runFirst: 'RUN "*"',
    save: 'DSAVE',
    replace: 'put @ before its name: DSAVE "@NAME"',
    scratch: 'SCRATCH "NAME"',
  },
  hasTwoScreens: true,
  hint: '`Esc` stops, `Shift+Home` clears, `list` lists, `cont` carries on.',
  stopKey: 'RUN/STOP',
  portName: 'Port',
  keys: C128_KEYS,
  // Perhaps after a magazine's checksum.
  numberedLine: /^[^\S\n]*(?:[A-Z]{2} +)?\d+[^\S\n]*[a-z?:]/im,
  statementSeparator: ':',
  sampleLine: '10 print "hello"',
  hasChecksums: true,
  manual: () => import('../docs/language.md?raw'),
};

const TRAITS: Readonly<Record<DialectName, Traits>> = {
  basic7: COMMODORE,
  basic2: {
    ...COMMODORE,
    blanks: [
      {
        name: 'Blank C64',
        about: 'The C128 in its C64 mode, with BASIC 2.0.',
        title: 'Untitled C64',
        start: '64',
      },
    ],
    otherMode: { dialect: 'basic7', name: 'C128' },
    switchNotice: 'This is C64 mode, until you choose Reset in the menu.',
    resetNotice: 'Reset has left C64 mode, and the program is now read as BASIC 7.0.',
    diskCommands: {
      directory: 'load"$",8\nlist\n',
      runFirst: 'LOAD "*",8 and then RUN',
      save: 'SAVE',
      replace: 'put @0: before its name: SAVE "@0:NAME",8',
      scratch: 'OPEN 15,8,15,"S0:NAME":CLOSE 15',
    },
    hasTwoScreens: false,
    // A keyword's later row replaces its earlier one.
    async manual() {
      const pages = await Promise.all([COMMODORE.manual(), import('../docs/c64-mode.md?raw')]);
      return { default: pages.map((page) => page.default).join('\n') };
    },
  },
  bally: {
    blanks: [
      {
        name: 'Blank Astrocade',
        about: 'A Bally Astrocade, waiting for a program in its own BASIC.',
        title: 'Untitled Astrocade',
      },
    ],
    hasTwoScreens: false,
    hint: '`Esc` halts. The arrows are the stick, `Space` the trigger, `[` and `]` the knob.',
    stopKey: 'HALT',
    portName: 'Control',
    keys: ASTROCADE_KEYS,
    numberedLine: /^[^\S\n]*\d+[^\S\n]*(?:[a-z:]|[@&%*]\(|\.(?!\d))/im,
    statementSeparator: ';',
    sampleLine: '10 PRINT "HELLO"',
    hasChecksums: false,
    manual: () => import('../docs/bally.md?raw'),
  },
};

export function traitsOf({ name }: Dialect): Traits {
  return TRAITS[name];
}

export function withoutHeader(listing: string, { listingHeader: header }: Dialect): string {
  return listing.startsWith(header) ? listing.slice(header.length) : listing;
}
