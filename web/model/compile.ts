import { type Dialect, ListingError, machineCodeText, type ProgramLines } from '../../interpreter/index.js';
import { isOrdered, isRevision } from './listing-merge.js';
import { entered, fromLine, type Line, linesIn, orProblem, type Pin, read, unreadRowsOf } from './reading.js';

/** The program that is in the machine. */
export interface LoadedProgram {
  readonly lines: readonly Line[];
  /** What its file holds after the last line. */
  readonly ending?: Omit<ProgramLines, 'lines'>;
}

/** What a text amounts to. */
export interface Compiled {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly file: Uint8Array | ListingError;
  readonly unreadRows: readonly number[];
  /** If the text is a listing of machine code, the command that starts it. */
  readonly start?: string;
}

/** Makes the program file that is to replace `loaded`. */
export function compile(
  text: string,
  pins: readonly Pin[],
  loaded: LoadedProgram,
  dialect: Dialect,
): Compiled {
  if (machineCodeText(text)) return compileMachineCode(text, loaded, dialect);
  const { parts, problem } = read(text, pins, dialect);
  const lines = isOrdered(loaded.lines) ? entered(linesIn(parts)) : linesIn(parts);
  // Machine code after the last line stays with the program that it belongs to.
  const ending = isRevision(loaded.lines, lines) ? loaded.ending : undefined;
  const write = (): Uint8Array => dialect.writeProgram({ ...ending, lines: lines.map(fromLine) });
  const file = problem ?? orProblem(() => dialect.readProgram(write()).prg);
  return { text, lines, file, unreadRows: problem ? [] : unreadRowsOf(parts) };
}

function compileMachineCode(text: string, { lines }: LoadedProgram, dialect: Dialect): Compiled {
  const program = orProblem(() => dialect.readProgram(text));
  const result =
    program instanceof ListingError ? { file: program } : { file: program.prg, start: program.start };
  return { text, lines, unreadRows: [], ...result };
}
