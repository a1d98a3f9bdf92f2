import type { HomeComputer, ReadOptions } from '../../interpreter/index.js';
import { Runner } from './runner.js';
import type { Workspace } from './workspace.js';

/** The project's program. */
export class Program {
  private readonly runner: Runner;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    this.runner = new Runner(workspace, machine);
  }

  get isEmpty(): boolean {
    return this.bytes().length <= this.workspace.dialect.switchOn().program().length;
  }

  /** As a program file. */
  bytes(): Uint8Array {
    return this.machine().program();
  }

  /** As LIST shows it. */
  listing(): string {
    return this.machine().listing();
  }

  /** A text that does not load throws, and nothing changes. */
  load(text: string, options?: ReadOptions): void {
    this.machine().load(text, options);
    this.workspace.touch();
  }

  run(text: string): void {
    this.runner.run(text);
  }
}
