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

  /** What the listing pane shows, also while it is closed. */
  get text(): string {
    return this.workspace.project.draft?.text ?? this.listing();
  }

  /** Replaces the text. The workspace emits 'changed'. */
  edit(text: string): void {
    this.workspace.change({
      draft: { text, agreed: this.workspace.project.draft?.agreed ?? this.listing() },
    });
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
