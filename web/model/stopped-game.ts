import type { HomeComputer } from '../../interpreter/index.js';
import { fromBase64, sameBytes, toBase64 } from './bytes.js';
import type { Workspace } from './workspace.js';

/** A game that waits this long for a key after RUN/STOP has ignored it. */
const IGNORED_SECONDS = 0.25;
/** A stopped game that runs for this long, or asks for a key, is being played again. */
const RESTARTED_SECONDS = 2;
/** A game that ends sooner than this was probably restarted at the wrong line. */
const PLAYED_SECONDS = 30;

/** The commands that the games name after RUN/STOP. Any other may start the game afresh, as these do after CLR. */
const CONTINUES = /^\s*(cont|go\s*to\s*50)\s*$/i;

/** 'stopping' lasts from the key to the prompt. A game that traps the key may print a screen in that time. */
type Phase = 'playing' | 'stopping' | 'stopped';

/** Keeps a snapshot of a game from just before RUN/STOP, in the project's `resumePoint`, and brings it back. */
export class StoppedGame {
  private phase: Phase = 'playing';
  /** The machine's time when the phase began, or when what the phase is timing last started. */
  private since = 0;
  /** Whether the running program is the game. It is worked out once for each run. */
  private isGame: boolean | undefined;
  /** Whether the last command goes on with the stopped game. */
  private isContinued = false;
  /** Whether a command since the stop may have set one of the game's variables. */
  private hasAssigned = false;
  private lastKept: string | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    workspace.on('opened', () => this.startWatching());
    workspace.on('command', (command) => this.noteCommand(command));
    workspace.on('frame', () => this.watch());
  }

  get canResume(): boolean {
    return this.phase === 'stopped';
  }

  /**
   * Whether the machine still has the game's program, screen and variables, so that a command can continue it.
   * The program must also be at the same address: GRAPHIC 1 moves it, and each FN still points to where it was.
   */
  isIntact(): boolean {
    const [before, now] = [this.machineBeforeStop(), this.machine()];
    if (!before || !sameBytes(before.program(), now.program()) || before.columns !== now.columns)
      return false;
    const names = new Set(now.variables().map(({ name }) => name));
    return before.variables().every(({ name }) => names.has(name));
  }

  /** Call this before RUN/STOP or RESTORE reaches the machine. */
  prepareForStop(): void {
    const machine = this.machine();
    if (this.phase === 'stopping') this.since = machine.seconds;
    if (this.phase !== 'playing' || !this.workspace.project.game || machine.currentLine === undefined) return;
    this.workspace.change({ resumePoint: toBase64(machine.snapshot()) });
    this.workspace.touch();
    this.hasAssigned = false;
    this.enter('stopping');
  }

  /** The disk stays as it is now. A program that was changed meanwhile is kept as a project of its own. */
  resume(): void {
    const { workspace } = this;
    const before = this.machineBeforeStop();
    if (!this.canResume) return;
    if (!before) throw new Error('The stored copy of it is damaged');
    if (this.machine().listing() !== before.listing()) this.keepChangedProgram();
    restoreFrom(this.machine(), before);
    workspace.controls.latchColumnsKey();
    workspace.drive.mount();
    workspace.change({ resumePoint: undefined });
    workspace.pause(false);
    workspace.touch();
    this.enter('playing');
  }

  private noteCommand(command: string): void {
    this.hasAssigned ||= command.includes('=');
    this.isContinued = CONTINUES.test(command) && !this.hasAssigned && this.isIntact();
  }

  private keepChangedProgram(): void {
    const { workspace } = this;
    if (workspace.program.text.trim() === '') return;
    const title = `${workspace.project.title} (your changes)`;
    workspace.keepCopy(title, { game: undefined, resumePoint: undefined });
    // Edits that the machine has not loaded go with the copy too.
    const listing = this.machine().listing();
    workspace.change({ draft: { text: listing, agreed: listing } });
    workspace.remark(`The lines that you typed are in Saved projects, as “${title}”.`);
  }

  private startWatching(): void {
    this.isGame = undefined;
    // The commands that were typed before the project was opened are not known.
    this.hasAssigned = true;
    this.isContinued = false;
    this.enter(this.workspace.project.resumePoint && !this.isGameRunning() ? 'stopped' : 'playing');
  }

  private watch(): void {
    if (!this.workspace.project.resumePoint) return;
    if (this.machine().currentLine === undefined) this.watchPrompt();
    else this.watchProgram();
  }

  private watchPrompt(): void {
    const hasPlayedToEnd =
      this.phase === 'playing' && this.secondsPassed > PLAYED_SECONDS && !this.machine().lastError;
    this.isGame = undefined;
    if (hasPlayedToEnd) this.workspace.change({ resumePoint: undefined });
    else this.enter('stopped');
  }

  private watchProgram(): void {
    const wantsKey = this.machine().state === 'input';
    if (this.phase === 'stopping') {
      if (!wantsKey) this.enter('stopping');
      else if (this.secondsPassed > IGNORED_SECONDS) this.enter('playing');
    } else if (this.phase === 'stopped') {
      if ((wantsKey || this.secondsPassed > RESTARTED_SECONDS) && this.isGameRunning()) this.playAgain();
    }
  }

  /** The next RUN/STOP will replace the resume point, so a game that was not continued is saved as a project. */
  private playAgain(): void {
    const { workspace } = this;
    const { title, resumePoint } = workspace.project;
    this.enter('playing');
    if (this.isContinued || !resumePoint || resumePoint === this.lastKept) return;
    this.lastKept = resumePoint;
    const kept = `${title} (stopped)`;
    workspace.keepCopy(kept, { resumePoint: undefined, draft: undefined }, fromBase64(resumePoint));
    workspace.remark(`The game that you stopped is in Saved projects, as “${kept}”.`);
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.since = this.machine().seconds;
  }

  private get secondsPassed(): number {
    return this.machine().seconds - this.since;
  }

  private isGameRunning(): boolean {
    if (this.machine().currentLine === undefined) return false;
    return (this.isGame ??= hasMostLines(
      this.machine().listing(),
      this.machineBeforeStop()?.listing() ?? '',
    ));
  }

  private machineBeforeStop(): HomeComputer | undefined {
    try {
      const machine = this.workspace.dialect.switchOn();
      machine.restore(fromBase64(this.workspace.project.resumePoint ?? ''));
      return machine;
    } catch {
      return undefined;
    }
  }
}

/** A game with a few lines changed is still that game. */
function hasMostLines(listing: string, original: string): boolean {
  const present = new Set(listing.split('\n'));
  const lines = original.split('\n');
  return lines.filter((line) => present.has(line)).length > lines.length / 2;
}

function restoreFrom(machine: HomeComputer, before: HomeComputer): void {
  const { breakpoints, dialect } = machine;
  machine.restore(before.snapshot());
  machine.breakpoints = breakpoints;
  machine.releaseKeys();
  for (const port of dialect.ports) machine.setJoystick(port, {});
}
