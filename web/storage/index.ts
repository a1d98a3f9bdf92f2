import { Workspace } from '../model/workspace.js';
import { Database } from './database.js';
import { DiskStore } from './disk-store.js';
import { ProjectStore } from './project-store.js';
import type { Services } from './services.js';

export type { Label } from './record.js';
export { browserServices, type Services } from './services.js';
export type { ProjectStore };

/** The model of one tab, with its storage. */
export interface Page {
  readonly workspace: Workspace;
  readonly projects: ProjectStore;
}

/** Stores whatever is in the workspace from now on. Resolves once the last project is open, if there is one. */
export async function openPage(services: Services, workspace = new Workspace()): Promise<Page> {
  const database = new Database(services, (problem) => workspace.complain(problem));
  const projects = new ProjectStore(
    workspace,
    services,
    database,
    new DiskStore(workspace, services, database),
  );
  await projects.resumeLast().catch((error: unknown) => workspace.complain(error));
  return { workspace, projects };
}
