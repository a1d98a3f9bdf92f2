import { Token } from '../../basic7/text/tokens.js';
import { type Finding, onceEach, warning } from './finding.js';
import { placeIn, type Statement } from './statement.js';

interface Habit {
  readonly verbs: readonly string[];
  readonly first: number;
  readonly last: number;
  readonly purpose: string;
  readonly instead: string;
  /** A program written for the C128 may have its own reason to do this. */
  readonly isAmbiguous: boolean;
}

/** What a C64 program does with an address, and how a C128 program does it. A ? marks the ambiguous. */
const HABITS: readonly Habit[] = `
  POKE PEEK ? | 43-44       | the start of the program        | use 45 and 46
  POKE PEEK ? | 51-52       | the bottom of the strings       | strings have bank 1 to themselves; its top is at 57 and 58
  POKE PEEK ? | 55-56       | the top of memory               | use 4626 and 4627 for the program, or 57 and 58 for variables
  POKE PEEK   | 197         | the key that is down            | use 212, or GET
  POKE PEEK   | 198         | the number of keys waiting      | use 208, or GETKEY
  WAIT        | 197-198     | waiting for a key               | use GETKEY
  POKE        | 199         | reverse video                   | use 243, or print CHR$(18)
  PEEK ?      | 203         | the key that is down            | use 212, or GET
  POKE        | 204         | the blinking of the cursor      | use 2599
  POKE ?      | 211         | the cursor's column             | use CHAR, or 236
  POKE PEEK ? | 214         | the cursor's row                | use CHAR, or 235
  POKE        | 631-640     | the keyboard buffer             | use 842 to 851
  POKE PEEK   | 646         | the colour of text              | use COLOR 5, or 241
  POKE PEEK   | 648         | the page of the screen          | use 2619
  POKE        | 649         | the size of the keyboard buffer | use 2592
  POKE        | 650         | the repeating of keys           | use 2594
  PEEK WAIT   | 653         | the Shift and Commodore keys    | use 211
  POKE        | 657         | locking Shift+Commodore         | print CHR$(11)
  POKE PEEK ? | 780-783     | the registers for SYS           | give them as arguments to SYS, and read them with RREG
  POKE        | 785-786     | the address for USR             | use 4633 and 4634
  POKE ?      | 788         | turning RUN/STOP off            | use TRAP
  POKE ?      | 808         | turning RUN/STOP off            | use TRAP
  POKE SYS ?  | 828-1019    | the cassette buffer             | the system lives there; use 2816 to 3071, or 3584 to 4095 for sprites
  POKE SYS ?  | 49152-53247 | free RAM                        | bank 15 shows ROM there; use 4864 to 7167
  POKE ?      | 53248-53264 | the position of a sprite        | each interrupt overwrites it; use MOVSPR
  POKE ?      | 53265       | the bitmap mode                 | each interrupt overwrites the mode; use GRAPHIC
  POKE ?      | 53270       | the multicolour mode            | each interrupt overwrites the mode; use GRAPHIC, or POKE 216,255 first
  POKE ?      | 53272       | the character set and screen    | each interrupt overwrites it; use 2604, or print CHR$(14)
  SYS         | 58640       | placing the cursor              | use CHAR
  SYS         | 58692       | clearing the screen             | use SCNCLR
  SYS         | 58732       | placing the cursor              | use CHAR
  SYS         | 59626       | scrolling the screen            | print CHR$(27)+"V"
  SYS         | 59903       | clearing a line                 | print CHR$(27)+"Q"
  SYS         | 64738       | a reset                         | use NEW or END`
  .trim()
  .split('\n')
  .map((row) => {
    const [verbs, addresses, purpose, instead] = row.split('|').map((cell) => cell.trim());
    const [first, last = first] = addresses.split('-').map(Number);
    return { verbs: verbs.split(' '), first, last, purpose, instead, isAmbiguous: verbs.endsWith('?') };
  });

/** An address that is a number or a name, with perhaps something added to it. */
const ACCESS =
  /(POKE|PEEK *\(|WAIT|SYS) *(\d+|[A-Z][A-Z\d]{0,40}) *(?:\+ *(\d+|[A-Z][A-Z\d]{0,40}) *)?(?=[,)]|$)/g;

/** The variables that are set once, to a plain number, as in V=53248. */
function constantsOf(statements: readonly Statement[]): Map<string, number | undefined> {
  const constants = new Map<string, number | undefined>();
  for (const { reading } of statements) {
    const [, name, value] =
      /^(?:LET|FOR)?([A-Z][A-Z\d]?)[A-Z\d]*=(.*)$/.exec(reading.spelled.replaceAll(' ', '')) ?? [];
    if (name && (reading.has('Assignment') || reading.has('For'))) {
      constants.set(name, constants.has(name) || !/^\d+$/.test(value) ? undefined : Number(value));
    }
  }
  return constants;
}

function usesBasic7({ reading }: Statement): boolean {
  const token = reading.text.charCodeAt(0);
  return !reading.fault && token > Token.Go && token !== Token.Else;
}

export function c64Habits(statements: readonly Statement[]): Finding[] {
  const constants = constantsOf(statements);
  const valueOf = (term: string): number | undefined =>
    /^\d/.test(term) ? Number(term) : constants.get(term.slice(0, 2));
  const habits = statements.some(usesBasic7) ? HABITS.filter(({ isAmbiguous }) => !isAmbiguous) : HABITS;
  const findings = statements.flatMap((statement) => {
    const { spelled, offsets, isRemarkOrData } = statement.reading;
    return [...(isRemarkOrData ? [] : spelled.matchAll(ACCESS))].flatMap(
      ({ 1: keyword, 2: base, 3: added = '0', index }) => {
        const verb = keyword.replace(/\W/g, '');
        const address = (valueOf(base) ?? NaN) + (valueOf(added) ?? 0);
        const habit = habits.find(
          ({ verbs, first, last }) => verbs.includes(verb) && address >= first && address <= last,
        );
        if (!habit) return [];
        const where = habit.first === habit.last ? habit.first : `${habit.first} to ${habit.last}`;
        const message = `${verb} ${where} is ${habit.purpose} on a C64, but not on a C128: ${habit.instead}`;
        return [warning(placeIn(statement, offsets[index]), message)];
      },
    );
  });
  return onceEach(findings);
}
