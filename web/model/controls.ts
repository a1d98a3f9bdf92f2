import type { HandControl, HomeComputer, Keystroke } from '../../interpreter/index.js';
import type { Workspace } from './workspace.js';

/** The machine's keyboard and joysticks. */
export class Controls {
  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {}

  /** Queues keys. */
  type(keys: string | Uint8Array): void {
    this.machine().type(keys);
    this.workspace.touch();
  }

  keyDown(stroke: Keystroke): void {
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

  /** RUN/STOP, which also ends a pause. */
  stop(): void {
    const machine = this.machine();
    this.workspace.pause(false);
    if (machine.isHeld) machine.proceed();
    machine.pressStop();
  }

  /** RUN/STOP with RESTORE. */
  restore(): void {
    this.machine().pressRestore();
  }
}
