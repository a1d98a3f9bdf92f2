import { attempt } from '../model/attempt.js';
import { describeFailure } from '../model/errors.js';
import { onDemand } from '../model/on-demand.js';
import type { Workspace } from '../model/workspace.js';
import type { Page } from '../storage/index.js';
import { asTitle } from './titles.js';

const loadOpening = onDemand(() => import('./opening.js'));

/** Opens each listing, program file or container as a new project. The last stays open, and the others are saved. */
export async function openFiles(page: Page, files: readonly File[]): Promise<void> {
  const { workspace } = page;
  const opened: string[] = [];
  const failures: [name: string, error: unknown][] = [];
  const archives: File[] = [];
  for (const file of files) {
    const name = asTitle(file.name, 'The file');
    try {
      if (await isArchive(file)) archives.push(file);
      else {
        await openFile(workspace, file);
        opened.push(name);
      }
    } catch (error) {
      failures.push([name, error]);
    }
  }
  // Opening a project clears the messages, so these come last.
  if (opened.length > 1)
    workspace.remark(
      `Opened ${opened.length} files. Saved projects has the others: ${opened.slice(0, -1).join(', ')}.`,
    );
  for (const [name, error] of failures)
    workspace.complain(describeFailure(`${name} could not be opened`, error));
  for (const file of archives) await openArchive(page, file);
}

/** Whether "Download everything" made it. */
async function isArchive(file: File): Promise<boolean> {
  if (!/\.zip$/i.test(file.name)) return false;
  const { hasIndex } = await import('../storage/archive.js');
  return hasIndex(new Uint8Array(await file.arrayBuffer()));
}

function openArchive(page: Page, file: File): Promise<void> {
  return attempt(page.workspace, `${asTitle(file.name, 'The file')} could not be opened`, async () => {
    const { importEverything } = await import('../storage/everything.js');
    await importEverything(page, new Uint8Array(await file.arrayBuffer()));
  });
}

async function openFile(workspace: Workspace, file: File): Promise<void> {
  if (file.size === 0) throw new Error('it is empty');
  await (await loadOpening()).openFile(workspace, file);
}
