import { newId, type Project } from '../project.js';
import type { Workspace } from '../workspace.js';

/** A project and its machine at one moment. */
export class Checkpoint {
  readonly project: Project;
  private readonly snapshot: Uint8Array;

  constructor(private readonly workspace: Workspace) {
    this.project = workspace.project;
    this.snapshot = workspace.snapshot();
  }

  /** Goes on from that moment, as a new project. */
  restore(): void {
    this.workspace.resume({ ...this.project, id: newId() }, this.snapshot);
    this.workspace.touch();
  }

  /** First saves the current project under another title. Returns a sentence that says so. */
  restoreAndKeep(): string {
    const title = `${this.workspace.project.title} (before undo)`;
    this.workspace.change({ title, isTitleAutomatic: false });
    this.workspace.touch();
    this.restore();
    return `“${title}” is in Saved projects.`;
  }
}
