import { type Dialect, type HomeComputer, ListingError } from '../../interpreter/index.js';
import { traitsOf, withoutHeader } from '../traits.js';
import { compile, type Compiled, type LoadedProgram } from './compile.js';
import { isRevision, merge } from './listing-merge.js';
import { ListingSync } from './listing-sync.js';
import { type Draft, type PinnedText, withoutPins } from './project.js';
import { areSameLines, entered, type Line, NUMBERED, orProblem, read, toLine } from './reading.js';
import { Runner } from './runner.js';
import type { Opening, Workspace } from './workspace.js';

/** These do not look at the program, so they leave an edit waiting, and the variables and CONT as they are. */
const HARMLESS_COMMAND = /^\s*(?:cont|(?:print|\?)(?!.*(?:peek|fre)).*)?\s*$/i;

function isHarmless(command: string, dialect: Dialect): boolean {
  const code = command.replace(/"[^"]*"?/g, '');
  return HARMLESS_COMMAND.test(code) && !code.includes(traitsOf(dialect).statementSeparator);
}

/**
 * The project's program, which is its text. An edit is loaded just before the machine obeys a command that
 * could see it. `ListingSync` brings changes the other way.
 */
export class Program {
  private readonly runner: Runner;
  private readonly sync: ListingSync;
  private cache?: { draft: Draft; seen: LoadedProgram; compiled: Compiled };
  /** Machine code has no lines to compare, so its text is remembered when it is loaded. */
  private loadedText?: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    this.runner = new Runner(workspace, machine);
    this.sync = new ListingSync(workspace, machine);
    workspace.on('opened', () => this.attach());
    workspace.on('command', (command) => this.beforeCommand(command));
  }

  /** What the listing pane shows, also while it is closed. */
  get text(): string {
    this.sync.follow();
    return this.sync.text;
  }

  /** Why the text does not load. */
  get problem(): ListingError | undefined {
    const file = this.compile()?.file;
    return file instanceof ListingError ? file : undefined;
  }

  /** Whether the text has an edit that the machine does not have. */
  get isChanged(): boolean {
    const compiled = this.compile();
    if (!compiled || this.problem) return compiled !== undefined;
    return compiled.start
      ? compiled.text !== this.loadedText
      : !areSameLines(compiled.lines, this.sync.seen.lines);
  }

  /** The lines that the machine has. */
  get loadedLines(): readonly Line[] {
    this.sync.follow();
    return this.sync.seen.lines;
  }

  get isEmpty(): boolean {
    return !this.problem && !this.isMachineCode && (this.compile() ?? this.sync.seen).lines.length === 0;
  }

  /** What to type to start it: RUN, or for machine code perhaps a SYS. */
  get startKeys(): string {
    return `${this.compile()?.start?.toLowerCase() ?? 'run'}\n`;
  }

  /** The rows of the text that are not blank and belong to no line, counted from 1. */
  get unreadRows(): readonly number[] {
    return this.compile()?.unreadRows ?? [];
  }

  /** The texts that NEW, DLOAD, GO64 or a conflict replaced, the latest first. */
  get earlierTexts(): readonly PinnedText[] {
    return this.sync.earlierTexts;
  }

  /** Replaces the text. The workspace emits 'changed'. */
  edit(text: string): void {
    const { pins, agreed } = this.sync.draft;
    this.sync.store(read(text.replace(/\r\n?/g, '\n'), pins, this.dialect).parts, agreed);
  }

  /** Replaces the text with a mended one, which is read afresh: a slip may have spoilt the reading of other rows. */
  mend(text: string): void {
    if (!this.problem && this.portableText() !== this.text) return this.edit(text);
    const { pins, agreed } = this.sync.draft;
    const fresh = read(text, [], this.dialect);
    this.sync.store((fresh.problem ? read(text, pins, this.dialect) : fresh).parts, agreed);
  }

  /** Edits just the rows that must change for the text to be this program, which is in petcat's notation. */
  revise(listing: string): void {
    const { dialect } = this;
    const before = (this.compile() ?? this.sync.seen).lines;
    const listed = this.sync.partsOf(dialect.toListing(listing, { letterCase: 'lower' }));
    const { text, pins, agreed } = this.sync.draft;
    this.sync.store(merge(read(text, pins, dialect).parts, before, listed, dialect).parts, agreed);
  }

  /** Swaps the text for an earlier one. */
  bringBack(earlier: PinnedText): void {
    const { sync } = this;
    sync.follow();
    sync.keep(sync.draft);
    this.workspace.change({
      draft: { ...earlier, agreed: sync.agreed },
      earlierTexts: this.earlierTexts.filter(({ text }) => text !== earlier.text),
    });
  }

  /** As a program file. A text that does not load throws. */
  bytes(): Uint8Array {
    const file = this.isChanged || this.isMachineCode ? this.compile()?.file : undefined;
    if (file instanceof ListingError) throw new Error(`the listing does not load (${file.message})`);
    return file ?? this.machine().program();
  }

  /** What `load` takes: the program file, or for machine code its text. */
  source(): Uint8Array {
    return this.isMachineCode ? new TextEncoder().encode(this.text) : this.bytes();
  }

  /** As LIST shows it. A text that does not load throws. */
  listing(): string {
    return this.isChanged ? this.dialect.toListing(this.source()) : this.machine().listing();
  }

  /** The text as it stands, unless without its pins it would be read as another program. */
  portableText(): string {
    const { text } = this;
    const compiled = this.compile();
    if (!compiled || this.problem || this.isMachineCode) return text;
    const guess = orProblem(() => this.dialect.readLines(text).lines.map(toLine));
    const isPortable = !(guess instanceof ListingError) && areSameLines(entered(guess), compiled.lines);
    return isPortable ? text : this.listing();
  }

  /** A text that does not load throws, and nothing changes. */
  run(): void {
    if (this.problem) throw this.problem;
    this.runner.run(() => this.load());
  }

  /** What gives a new project this text, even one that does not load. */
  opening(dialect = this.dialect): Omit<Opening, 'title'> {
    if (dialect !== this.dialect) return this.openingInOtherMode(dialect);
    const source = this.problem ? this.machine().program() : this.source();
    const { draft, earlierTexts, start } = this.workspace.project;
    return {
      dialect,
      start,
      source,
      text: draft?.text,
      pins: draft && this.sync.draft.pins,
      earlierTexts,
    };
  }

  /** The text is read afresh, since the two BASICs make different tokens of it. */
  private openingInOtherMode(dialect: Dialect): Omit<Opening, 'title'> {
    const text = withoutHeader(this.portableText(), this.dialect);
    if (this.isMachineCode) return { dialect, source: text };
    const source = orProblem(() => {
      const { lines } = dialect.readLines(dialect.readProgram(text).prg);
      const ending =
        this.isChanged && !isRevision(this.sync.seen.lines, lines.map(toLine)) ? {} : this.sync.seen.ending;
      return dialect.writeProgram({ ...ending, lines });
    });
    return {
      dialect,
      start: this.workspace.project.start,
      source: source instanceof ListingError ? undefined : source,
      text: text === '' ? undefined : text,
      earlierTexts: withoutPins(this.earlierTexts),
    };
  }

  private get dialect(): Dialect {
    return this.workspace.dialect;
  }

  private get isMachineCode(): boolean {
    return this.compile()?.start !== undefined;
  }

  private compile(): Compiled | undefined {
    const { sync, dialect } = this;
    sync.follow();
    const { draft } = this.workspace.project;
    if (!draft) return undefined;
    const { seen } = sync;
    if (this.cache?.draft !== draft || this.cache.seen !== seen)
      this.cache = { draft, seen, compiled: compile(draft.text, sync.draft.pins, seen, dialect) };
    return this.cache.compiled;
  }

  private attach(): void {
    this.loadedText = this.workspace.project.draft?.text;
    this.sync.attach(() => this.isChanged);
  }

  private beforeCommand(command: string): void {
    const isDue = this.isChanged && !isHarmless(command, this.dialect);
    const problem = isDue ? orProblem(() => this.load()) : undefined;
    this.sync.beforeCommand(command);
    if (!problem || NUMBERED.test(command)) return;
    this.workspace.complain(
      `The listing does not load (${problem.message}). LIST, RUN and ${traitsOf(this.dialect).diskCommands?.save ?? 'saving'} use the program from before that edit.`,
    );
  }

  private load(): void {
    if (this.problem) throw this.problem;
    this.machine().load(this.source());
    this.loadedText = this.workspace.project.draft?.text;
    this.sync.afterLoad();
  }
}
