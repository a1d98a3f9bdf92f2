import { type Dialect, type HomeComputer, ListingError, machineCodeText } from '../../interpreter/index.js';
import { sameBytes } from './bytes.js';
import type { LoadedProgram } from './compile.js';
import { isOrdered, isRevision, merge } from './listing-merge.js';
import { type Draft, type PinnedText, withoutPins } from './project.js';
import {
  areSameLines,
  entered,
  type Line,
  linesIn,
  NUMBERED,
  orProblem,
  type Part,
  pinsOf,
  read,
  toLine,
} from './reading.js';
import type { Workspace } from './workspace.js';

/** How often a running program is looked at, since it may load another. In the machine's seconds. */
const SECONDS_BETWEEN_LOOKS = 1;

/** The machine's program when it was last looked at. */
interface Seen extends LoadedProgram {
  readonly dialect: Dialect;
  readonly bytes: Uint8Array;
  /** Made when it is first wanted, which keeps the start of a game quick. */
  listing?: string;
}

/** Keeps the project's text up to date with what commands and programs do to the machine's program. */
export class ListingSync {
  seen: Seen;
  private nextLook = 0;
  /** What may have changed the machine's program. A program that rewrites itself has its text kept only once. */
  private cause: 'typed line' | 'command' | 'same command' = 'command';

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    this.seen = { dialect: machine().dialect, bytes: new Uint8Array(), lines: [] };
    workspace.on('switched', () => this.follow());
    workspace.on('frame', () => this.lookIfDue());
  }

  get text(): string {
    return this.workspace.project.draft?.text ?? this.agreed;
  }

  get earlierTexts(): readonly PinnedText[] {
    return this.workspace.project.earlierTexts ?? [];
  }

  /** The machine's listing when its changes were last brought into the text. */
  get agreed(): string {
    return this.workspace.project.draft?.agreed ?? (this.seen.listing ??= this.listingOfSeen());
  }

  /** A project with no draft has the machine's listing as its text. A draft without pins gets that listing's. */
  get draft(): Required<Draft> {
    const { draft } = this.workspace.project;
    const { agreed } = this;
    return { text: draft?.text ?? agreed, agreed, pins: draft?.pins ?? pinsOf(this.partsOf(agreed), []) };
  }

  partsOf(listing: string): readonly Part[] {
    return read(listing, [], this.dialect).parts;
  }

  store(parts: readonly Part[], agreed: string): void {
    const text = parts.map(({ source }) => source).join('\n');
    const pins = pinsOf(parts, this.workspace.project.draft?.pins ?? this.draft.pins);
    this.workspace.change({ draft: { text, agreed, pins } });
  }

  /** Puts a text first among the earlier texts. */
  keep({ text, pins }: PinnedText): void {
    if (text.trim() === '') return;
    const others = this.earlierTexts.filter((earlier) => earlier.text !== text);
    this.workspace.change({ earlierTexts: [{ text, pins }, ...others] });
  }

  /** Starts on a project that has just been opened. `isChanged` says whether its text differs from the machine's program. */
  attach(isChanged: () => boolean): void {
    this.seen = this.look(this.machine().program());
    this.cause = 'command';
    this.nextLook = 0;
    const { draft } = this.workspace.project;
    if (draft && draft.agreed !== this.machine().listing()) this.reconcile(draft, isChanged);
  }

  beforeCommand(command: string): void {
    this.cause = NUMBERED.test(command) ? 'typed line' : 'command';
    this.nextLook = 0;
  }

  /** The text has been loaded into the machine, so that change is not brought back. */
  afterLoad(): void {
    this.seen = this.look(this.machine().program());
    if (this.workspace.project.draft)
      this.workspace.change({ draft: { ...this.draft, agreed: this.machine().listing() } });
  }

  /** Brings any change of the machine's program into the text. */
  follow(): void {
    if (this.seen.dialect !== this.dialect) return this.followSwitch();
    const [bytes, before] = [this.machine().program(), this.seen];
    if (sameBytes(bytes, before.bytes)) return;
    const now = this.look(bytes);
    const isUnchanged = areSameLines(now.lines, before.lines);
    this.seen = { ...now, listing: isUnchanged ? before.listing : this.agreed };
    if (!isUnchanged) this.takeChanges(before.lines);
  }

  private get dialect(): Dialect {
    return this.workspace.dialect;
  }

  private listingOfSeen(): string {
    const listing = orProblem(() => this.seen.dialect.toListing(this.seen.bytes));
    return listing instanceof ListingError ? this.machine().listing() : listing;
  }

  /** The project was stored with a machine whose latest changes its text does not have. */
  private reconcile({ text, agreed }: Draft, isChanged: () => boolean): void {
    const before = linesIn(this.partsOf(agreed));
    const { parts, problem } = read(text, this.draft.pins, this.dialect);
    if (areSameLines(before, this.seen.lines) || (!problem && areSameLines(entered(linesIn(parts)), before)))
      return this.takeChanges(before);
    const listing = this.machine().listing();
    this.store(parts, listing);
    if (!isChanged() || this.seen.lines.length === 0) return;
    this.keep({ text: listing });
    this.workspace.remark(
      'The machine had another version of this listing. It is under Listing, Earlier texts.',
    );
  }

  private lookIfDue(): void {
    const { seconds, state } = this.machine();
    const hasEnded = state === 'ready' && this.nextLook < Infinity;
    if (!hasEnded && seconds < this.nextLook) return;
    this.nextLook = state === 'ready' ? Infinity : seconds + SECONDS_BETWEEN_LOOKS;
    this.follow();
  }

  /** A program that has poked its own links may be no program file any more, and still be listed. */
  private look(bytes: Uint8Array): Seen {
    const { dialect } = this;
    const file = orProblem(() => dialect.readLines(bytes));
    if (file instanceof ListingError)
      return { dialect, bytes, lines: linesIn(this.partsOf(this.machine().listing())) };
    const { lines, ...ending } = file;
    return { dialect, bytes, lines: lines.map(toLine), ending };
  }

  /** GO64 empties the machine, as NEW does. Resuming a game from before it brings the game's own text back. */
  private followSwitch(): void {
    const { workspace, text } = this;
    const others = this.earlierTexts.filter((earlier) => earlier.text !== text);
    const kept = text.trim() === '' ? others : [{ text }, ...others];
    this.seen = this.look(this.machine().program());
    const listing = this.machine().listing();
    workspace.change({ draft: { text: listing, agreed: listing }, earlierTexts: withoutPins(kept) });
    workspace.modes.explainSwitch({ text });
  }

  private takeChanges(before: readonly Line[]): void {
    const { draft, dialect, cause } = this;
    const after = this.seen.lines;
    const agreed = this.machine().listing();
    const listed = this.partsOf(agreed);
    const canMerge =
      !machineCodeText(draft.text) &&
      (areSameLines(before, after) ||
        (isOrdered(before) && isOrdered(after) && (cause === 'typed line' || isRevision(before, after))));
    const { parts, hasReplaced, hasConflict } = canMerge
      ? merge(read(draft.text, draft.pins, dialect).parts, before, listed, dialect)
      : { parts: listed, hasReplaced: true, hasConflict: draft.text !== draft.agreed };
    this.store(parts, agreed);
    if (hasConflict || (hasReplaced && cause === 'command')) this.keep(draft);
    if (hasReplaced && cause === 'command') this.cause = 'same command';
  }
}
