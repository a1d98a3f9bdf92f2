import { type Dialect, dialectOf } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { attempt } from '../model/attempt.js';
import { traitsOf, withoutHeader } from '../traits.js';
import { dialectFor } from './dialect-choice.js';
import { tellRemarks } from './remarks.js';

/** A listing is often given with the command that starts it. */
const CLOSING_COMMAND = /\n(run|list)\s*$/i;
/** Numbered lines that end in one of these are a session at the keyboard. */
const DIRECT_COMMAND = /\n(?:run|list|goto|print|\?|d?save|renumber).*\s*$/i;

/** A listing is loaded, and anything else is typed. */
export function paste(workspace: Workspace, pasted: string): void {
  attempt(workspace, 'Nothing was pasted', () => {
    const text = pasted.replace(/\r\n?/g, '\n');
    const listing = text.replace(CLOSING_COMMAND, '\n');
    if (!isListing(workspace, listing))
      return workspace.controls.type(text.includes('{') ? workspace.dialect.readKeys(text) : text);
    load(workspace, listing);
    const command = CLOSING_COMMAND.exec(text)?.[1];
    if (command) workspace.controls.type(`${command}\n`);
    else workspace.remark('The listing is loaded. Type RUN to start it.');
  });
}

function isListing({ status, project, dialect }: Workspace, text: string): boolean {
  const isAnswer = status.state === 'input' && !project.game && !text.trim().includes('\n');
  const isNumbered = [dialect, dialectOf(text)].some((either) => traitsOf(either).numberedLine.test(text));
  if (isAnswer || !isNumbered) return false;
  return !DIRECT_COMMAND.test(text) || dialectFor(text, dialect) !== dialect;
}

function load(workspace: Workspace, listing: string): void {
  const dialect = dialectFor(listing, workspace.dialect);
  const joined = mayJoin(workspace, dialect)
    ? join(workspace.program.listing(), dialect.toListing(listing), dialect)
    : undefined;
  if (joined === undefined)
    return tellRemarks(workspace, workspace.open({ title: 'Pasted listing', source: listing, dialect }));
  workspace.program.load(joined, { letterCase: 'lower' });
  tellRemarks(workspace, dialect.readProgram(listing).remarks);
}

function mayJoin(workspace: Workspace, dialect: Dialect): boolean {
  return dialect === workspace.dialect && !workspace.program.isEmpty && !workspace.project.game;
}

/**
 * One line, or lines with new numbers, belong to the program that is there. Anything else is another program,
 * and joining it would lose lines; so would joining a listing that needs a comment to say how it is stored.
 */
function join(program: string, addition: string, dialect: Dialect): string | undefined {
  const [old, added] = [program, addition].map(
    (text) =>
      new Map(
        withoutHeader(text, dialect)
          .trimEnd()
          .split('\n')
          .map((line) => [parseInt(line), line]),
      ),
  );
  const clashes = added.size > 1 && [...added.keys()].some((number) => old.has(number));
  if (clashes || old.has(NaN) || added.has(NaN)) return undefined;
  const lines = [...new Map([...old, ...added])].sort(([a], [b]) => a - b).map(([, line]) => `${line}\n`);
  return dialect.listingHeader + lines.join('');
}
