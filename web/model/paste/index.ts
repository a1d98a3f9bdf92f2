import { machineCodeText } from '../../../interpreter/index.js';
import { attempt } from '../attempt.js';
import { losesRows } from '../damage.js';
import { choiceFor, errorsIn, isForAnotherMake } from '../dialect-choice.js';
import { describeFailure } from '../errors.js';
import { runHint } from '../remarks.js';
import type { Action, Hint, Workspace } from '../workspace.js';
import { belongsTo } from './lines.js';
import { hasNumberedLine, isCommand, type PastedText, splitPaste } from './pasted-text.js';
import {
  keysFor,
  linesIn,
  mergeListing,
  openListing,
  type Outcome,
  ownLines,
  type SavedProjects,
  typeText,
} from './readings.js';

type Reading = 'open' | 'merge' | 'type';

const LONGEST_QUOTE = 40;

const LABELS: Readonly<Record<Reading, string>> = {
  open: 'Open as new',
  merge: 'Add to mine',
  type: 'Type the paste',
};

/** Takes the likeliest reading of the text, says what it did, and offers the other readings and Undo. */
export function paste(workspace: Workspace, text: string, projects: SavedProjects): void {
  if (text === '') return;
  attempt(workspace, 'Nothing was pasted', () => new Paste(workspace, splitPaste(text), projects).start());
}

class Paste {
  /** The likeliest is first. */
  private readonly readings: readonly Reading[];

  constructor(
    private readonly workspace: Workspace,
    private readonly pasted: PastedText,
    private readonly projects: SavedProjects,
  ) {
    this.readings = readingsOf(workspace, pasted.listing);
  }

  start(): void {
    try {
      this.apply(this.readings[0], []);
    } catch (error) {
      if (this.readings[0] === 'open') throw error;
      this.keepRefused(error);
    }
  }

  /** Text that cannot be typed or added opens in the pane. If it was meant for a running program, that is only offered. */
  private keepRefused(error: unknown): void {
    const { workspace } = this;
    const open = (): void => this.apply('open', []);
    if (workspace.status.state === 'ready' && !workspace.controls.suspension) return open();
    const text = describeFailure('Nothing was pasted', error);
    workspace.emit('message', {
      kind: 'problem',
      text,
      actions: [{ label: LABELS.open, run: open }],
      topic: 'paste',
    });
  }

  private apply(reading: Reading, earlier: readonly string[]): void {
    const { report, offers = [], undo } = this.carryOut(reading);
    if (reading !== 'type') this.finishListing();
    const awaitsRun = reading === 'open' && !this.pasted.closingRows.some((row) => /^run$/i.test(row));
    const others = this.readings.filter((other) => other !== reading);
    this.tell(
      [...report, ...earlier],
      [
        { label: 'Undo paste', run: async () => this.tell(['The paste is undone.', ...(await undo())], []) },
        ...others.map((other) => ({
          label: LABELS[other],
          run: async () => this.apply(other, await undo()),
        })),
        ...offers,
      ],
      awaitsRun ? runHint(this.workspace) : undefined,
    );
  }

  private carryOut(reading: Reading): Outcome {
    const { workspace, pasted, projects } = this;
    if (reading === 'open') return openListing(workspace, projects, pasted.listing);
    return reading === 'merge' ? mergeListing(workspace, pasted.listing) : typeText(workspace, pasted.text);
  }

  /** A closing RUN or LIST is typed. Any other command may change the disk or the program, so it is only offered. */
  private finishListing(): void {
    const { workspace } = this;
    for (const row of this.pasted.closingRows) {
      const run = (): void => workspace.controls.type(keysFor(workspace, `${row}\n`));
      const actions = isCommand(row) ? [{ label: 'Type that row', run }] : [];
      if (/^(?:run|list)$/i.test(row) && !workspace.program.problem)
        workspace.controls.type(`${row.toLowerCase()}\n`);
      else workspace.remark(`Left out “${row.slice(0, LONGEST_QUOTE)}”: it has no line number.`, actions);
    }
  }

  private tell(sentences: readonly string[], actions: readonly Action[], hint?: Hint): void {
    this.workspace.emit('message', {
      kind: 'remark',
      text: sentences.join(' '),
      hint,
      actions,
      topic: 'paste',
    });
  }
}

function readingsOf(workspace: Workspace, listing: string): Reading[] {
  if (machineCodeText(listing)) return ['open', 'type'];
  if (!hasNumberedLine(listing, workspace.dialect)) return ['type'];
  if (isForAnotherMake(listing, workspace.dialect) && !isAnswer(workspace, listing)) return ['open', 'type'];
  const [own, pasted] = [ownLines(workspace), linesIn(listing, workspace.dialect)];
  const asListing: Reading[] =
    !own || !pasted
      ? ['open']
      : belongsTo(own, pasted) &&
          !losesRows(listing, workspace.dialect) &&
          (pasted.size === 1 || !isForOtherMode(workspace, listing))
        ? ['merge', 'open']
        : ['open', 'merge'];
  return isAnswer(workspace, listing) ? ['type', ...asListing] : [...asListing, 'type'];
}

function isForOtherMode(workspace: Workspace, listing: string): boolean {
  const { dialect, reasons } = choiceFor(listing, workspace);
  return dialect !== workspace.dialect && reasons.length > 0;
}

/** A program that waits for input gets rows such as `10 Downing Street`, and the user's own program any single row. */
function isAnswer({ status, project, dialect }: Workspace, listing: string): boolean {
  if (status.state !== 'input') return false;
  const rows = listing.trim().split('\n');
  if (rows.length === 1 && !project.game) return true;
  if (isForAnotherMake(listing, dialect)) return false;
  const errors = errorsIn(listing, dialect);
  return errors >= (linesIn(listing, dialect)?.size ?? Infinity) && errors < Infinity;
}
