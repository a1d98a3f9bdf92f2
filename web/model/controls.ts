import type { HandControl, HomeComputer, Keystroke } from '../../interpreter/index.js';
import type { Workspace } from './workspace.js';

/** How long a program has to obey RUN/STOP before RESTORE is offered. */
const STOP_PATIENCE_SECONDS = 1.5;

/** The machine's keyboard and joysticks. */
export class Controls {
  /** The machine's time at a press of RUN/STOP that has not stopped the program yet. */
  private stopPressedAt: number | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    workspace.on('opened', () => (this.stopPressedAt = undefined));
    workspace.on('frame', () => this.watchStop());
  }

  /** Queues keys. */
  type(keys: string | Uint8Array): void {
    this.machine().type(keys);
    this.workspace.touch();
  }

  /** A machine that is paused or at a breakpoint takes no key but RUN/STOP, or it would act on them later. */
  keyDown(stroke: Keystroke): void {
    if (stroke.key === 'stop') this.prepareForStop();
    else if (this.isSuspended) return this.explainIgnoredKey();
    this.machine().keyDown(stroke);
    this.workspace.touch();
  }

  keyUp(stroke: Keystroke): void {
    this.machine().keyUp(stroke);
  }

  releaseKeys(): void {
    this.machine().releaseKeys();
  }

  setJoystick(port: number, joystick: HandControl): void {
    this.machine().setJoystick(port, joystick);
  }

  /** Taps RUN/STOP. */
  stop(): void {
    this.prepareForStop();
    this.machine().pressStop();
  }

  /** RUN/STOP with RESTORE. */
  restore(): void {
    this.prepareForStop();
    this.stopPressedAt = undefined;
    this.machine().pressRestore();
  }

  private get isSuspended(): boolean {
    return this.workspace.isPaused || this.machine().isHeld;
  }

  private prepareForStop(): void {
    this.workspace.stoppedGame.prepareForStop();
    this.workspace.debugging.proceed();
    if (this.machine().state !== 'ready') this.stopPressedAt ??= this.machine().seconds;
  }

  private explainIgnoredKey(): void {
    const reason = this.workspace.isPaused ? 'the machine is paused' : 'the program is at a breakpoint';
    this.workspace.remark(
      `Keys do nothing while ${reason}.`,
      [{ label: 'Go on', run: () => this.workspace.debugging.proceed() }],
      () => !this.isSuspended,
    );
  }

  /** As on the real machine, INPUT, WAIT, a TRAP and most machine code can ignore RUN/STOP for ever. */
  private watchStop(): void {
    const { state, seconds } = this.machine();
    if (state === 'ready') this.stopPressedAt = undefined;
    if (this.stopPressedAt === undefined || seconds < this.stopPressedAt + STOP_PATIENCE_SECONDS) return;
    this.stopPressedAt = undefined;
    this.workspace.remark(
      'The program has not obeyed RUN/STOP. RESTORE stops it and clears the screen; its lines and variables stay.',
      [{ label: 'Press RESTORE', run: () => this.restore() }],
      () => this.machine().state === 'ready',
    );
  }
}
