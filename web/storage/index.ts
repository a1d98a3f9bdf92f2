import type { Workspace } from '../model/workspace.js';
import { ProjectStore } from './project-store.js';

export type { Label } from './record.js';
export type { ProjectStore };

/** Keeps whatever is in the workspace from now on. Resolves once the last work is back there, and never rejects. */
export async function keep(workspace: Workspace): Promise<ProjectStore> {
  const projects = new ProjectStore(workspace);
  await projects.resumeLast().catch((error: unknown) => workspace.complain(error));
  return projects;
}
