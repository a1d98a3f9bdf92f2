import type { HomeComputer } from '../../interpreter/index.js';
import type { Workspace } from './workspace.js';

/** About 50 full pages. A closing tab must fit the project into localStorage. */
const LONGEST_PRINTOUT = 250_000;

/** What the machine has printed. It is kept in the project, so it is saved with it and outlives Resume game. */
export class Printout {
  private hasWarned = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly machine: () => HomeComputer,
  ) {
    workspace.on('opened', () => (this.hasWarned = false));
    workspace.on('frame', () => this.collect());
  }

  get text(): string {
    return this.workspace.project.printout ?? '';
  }

  /** Empties it, and offers to put it back. */
  clear(): void {
    const { workspace, text } = this;
    const { id } = workspace.project;
    workspace.change({ printout: undefined });
    workspace.remark(
      'The printout is cleared.',
      [{ label: 'Undo', run: () => this.keep(text + this.text) }],
      () => workspace.project.id !== id,
    );
  }

  private collect(): void {
    const printed = this.machine().takePrinted();
    if (printed === '') return;
    if (this.text === '') this.workspace.touch();
    this.keep(this.text + printed);
  }

  private keep(text: string): void {
    if (text.length <= LONGEST_PRINTOUT) return this.workspace.change({ printout: text });
    this.workspace.change({ printout: text.slice(-LONGEST_PRINTOUT).replace(/^[\udc00-\udfff]/, '') });
    if (!this.hasWarned) this.workspace.remark('The printout keeps only its last 250,000 characters.');
    this.hasWarned = true;
  }
}
