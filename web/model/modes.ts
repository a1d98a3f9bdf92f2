import type { Dialect, DialectChoice, HomeComputer } from '../../interpreter/index.js';
import { traitsOf } from '../traits.js';
import { loadDialects } from './dialects.js';
import type { PinnedText } from './project.js';
import { runHint, showsRun, tellRemarks, withoutPlainCase } from './remarks.js';
import type { Action, Hint, Workspace } from './workspace.js';

/** A program that is at the same line in two looks this far apart may be stuck. In the machine's seconds. */
const SECONDS_BETWEEN_LOOKS = 1;

/** More would crowd out the other messages. */
const MOST_REASONS = 2;

const TOPIC = 'mode';

/** A listing or a file as it came from outside, and the text that was made of it. */
interface Original {
  readonly source: string | Uint8Array;
  readonly text: string;
}

/** A C128's two modes: says why the machine is in this one, and offers the other where that may help. */
export class Modes {
  private original: Original | undefined;
  private nextLook = 0;
  private lastLine: number | undefined;
  /** The lines and stops of this run that have been examined. Examining reads the whole program, so it is done once. */
  private readonly examined = new Set<unknown>();
  private hasSuspected = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    workspace.on('opened', () => (this.original = undefined));
    workspace.on('opened', () => this.startWatching());
    workspace.on('command', () => this.startWatching());
    workspace.on('frame', () => this.watch());
  }

  /** Says why the program that was just opened from `source` is on this machine, if there is a reason. */
  explainChoice(reasons: readonly string[], source?: string | Uint8Array): void {
    this.original = source === undefined ? undefined : { source, text: this.workspace.program.text };
    if (reasons.length > 0) this.explain(reasons);
  }

  /** Says which machine a disk image was opened on. It is judged by its first program. */
  explainChoiceForDisk(reasons: readonly string[]): void {
    const { drive } = this.workspace;
    const disk = drive.inserted;
    const open = (other: Dialect): void => {
      drive.openDisk(disk, other);
      this.explain([], this.otherModeActions(open));
    };
    this.explain(reasons, this.otherModeActions(open));
  }

  /** After a change of mode, which has replaced this text. */
  explainSwitch(earlier: PinnedText): void {
    const { workspace } = this;
    const news = traitsOf(workspace.dialect).switchNotice;
    if (!news) return;
    if (earlier.text.trim() === '') return workspace.remark(news);
    workspace.remark(`${news} Your C128 program is under Listing, Earlier texts.`, [
      { label: 'Bring it here', run: () => workspace.program.bringBack(earlier) },
    ]);
  }

  /** The button that opens the program in the other mode, if the machine has one. */
  otherModeActions(open = (other: Dialect): void => this.tryOn(other)): Action[] {
    const { otherMode } = traitsOf(this.workspace.dialect);
    if (!otherMode) return [];
    const run = async (): Promise<void> => open((await loadDialects()).DIALECTS[otherMode.dialect]);
    return [{ label: `Try it on a ${otherMode.name}`, run }];
  }

  /** Shows the text with that button, or nothing if there is no other mode. */
  offerOther(text: string, hint?: Hint, actions = this.otherModeActions()): void {
    if (actions.length === 0) return;
    const { dialect } = this.workspace;
    const isStale = (): boolean => this.workspace.dialect !== dialect;
    this.workspace.emit('message', { kind: 'remark', text, hint, actions, topic: TOPIC, isStale });
  }

  private explain(reasons: readonly string[], actions?: Action[]): void {
    const sentences = [
      `Opened on a ${this.workspace.dialect.machineName}.`,
      ...reasons.slice(0, MOST_REASONS),
    ];
    this.offerOther(sentences.join(' '), undefined, actions);
  }

  /** Opens the program as a new project, and runs it if it had been run. This project stays as it is. */
  private tryOn(dialect: Dialect): void {
    const { workspace, original } = this;
    const { program, project, status } = workspace;
    const { title, isTitleAutomatic, speed, disk } = project;
    const hasRun = status.state !== 'ready' || this.hasStopped || showsRun(workspace);
    // The original is read afresh if it can be, since the two BASICs expand some abbreviations differently.
    const source = original?.text === program.text ? original.source : undefined;
    const opening = source ? { dialect, source, text: project.draft?.text } : program.opening(dialect);
    const remarks = workspace.open({ ...opening, title, disk, keys: hasRun ? program.startKeys : '' });
    workspace.change({ isTitleAutomatic, speed });
    workspace.touch();
    tellRemarks(workspace, withoutPlainCase(remarks));
    if (source) this.original = { source, text: program.text };
    this.offerOther(
      `Opened on a ${dialect.machineName}, as a new project.`,
      hasRun ? undefined : runHint(workspace),
    );
  }

  private get hasStopped(): boolean {
    const { lastError, haltedBy } = this.machine();
    return lastError?.line !== undefined || haltedBy !== undefined;
  }

  private startWatching(): void {
    const { lastError, haltedBy } = this.machine();
    this.examined.clear();
    // An error from before this command, or this reload, is no news.
    if (lastError && haltedBy === undefined) this.examined.add(lastError);
    this.hasSuspected = false;
    this.lastLine = undefined;
    this.nextLook = 0;
  }

  private watch(): void {
    const { project, dialect } = this.workspace;
    if (this.hasSuspected || project.game || !traitsOf(dialect).otherMode) return;
    const symptom = this.symptom();
    if (symptom === undefined || this.examined.has(symptom)) return;
    this.examined.add(symptom);
    void this.examine(this.machine());
  }

  /** The error or the notice that stopped the program, or the line that it may be stuck in. */
  private symptom(): unknown {
    const { currentLine, seconds, lastError, haltedBy } = this.machine();
    if (currentLine === undefined) return this.hasStopped ? (haltedBy ?? lastError) : undefined;
    if (seconds < this.nextLook) return undefined;
    const isAtSameLine = currentLine === this.lastLine;
    this.nextLook = seconds + SECONDS_BETWEEN_LOOKS;
    this.lastLine = currentLine;
    return isAtSameLine ? currentLine : undefined;
  }

  private async examine(machine: HomeComputer): Promise<void> {
    // Nobody has asked for this advice, so it is no failure if it cannot be fetched.
    const loader = await loadDialects().catch(() => undefined);
    const suspicion = machine === this.machine() ? loader?.suspectWrongMachine(machine) : undefined;
    if (suspicion) this.suggest(suspicion);
  }

  private suggest({ dialect, reasons }: DialectChoice): void {
    this.hasSuspected = true;
    this.offerOther(`This may be a program for the ${dialect.machineName}. ${reasons.join(' ')}`);
  }
}
