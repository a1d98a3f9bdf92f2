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

  /** First saves the current project, as "Title (label)". Returns a sentence that says so. */
  restoreAndKeep(label: string): string {
    const title = `${this.workspace.project.title} (${label})`;
    this.workspace.change({ title, isTitleAutomatic: false });
    this.workspace.touch();
    this.restore();
    return `“${title}” is in Saved projects.`;
  }
}

/** Saves a copy of the current project. Returns a sentence that says so. */
export function keepCopy(workspace: Workspace, label: string): string {
  return new Checkpoint(workspace).restoreAndKeep(label);
}
