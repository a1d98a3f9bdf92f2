import type { Dialect } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';

/** The keys on the screen: a board for each machine, made when it is first wanted. */
export class Boards {
  private readonly boards = new Map<Dialect, Promise<HTMLElement>>();
  private isShown = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly make: (dialect: Dialect) => Promise<HTMLElement>,
  ) {
    workspace.on('opened', () => this.update());
  }

  toggle(): void {
    this.isShown = !this.isShown;
    this.update();
  }

  private update(): void {
    const { workspace, boards } = this;
    if (this.isShown && !boards.has(workspace.dialect))
      boards.set(workspace.dialect, this.make(workspace.dialect));
    for (const [dialect, made] of boards)
      made.then(
        (board) => (board.hidden = !this.isShown || dialect !== workspace.dialect),
        () => this.giveUp(dialect),
      );
  }

  private giveUp(dialect: Dialect): void {
    this.boards.delete(dialect);
    this.isShown = false;
    this.workspace.complain('The keys could not be loaded. Check the connection, and reload the page.');
  }
}
