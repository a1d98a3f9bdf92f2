import type { Workspace } from '../model/workspace.js';
import { RecordStore } from './record-store.js';
import { lockProject, type Release } from './tab-lock.js';
import { Autosave } from './autosave.js';
import { ownProject } from './backup.js';
import { isUntouched, type Label, labelOf, readRecord } from './record.js';

/** After a reload, the page that went may take a moment to let go of its work. */
const HANDOVER_MS = 1000;

function newestFirst(records: Iterable<[string, unknown]>): Label[] {
  return Array.from(records, ([id, value]) => labelOf(id, value)).sort((a, b) => b.savedAt - a.savedAt);
}

/** The works that are kept and are not in the workspace. Trouble goes to the workspace as a message. */
export class ProjectStore {
  private readonly store: RecordStore;
  private readonly autosave: Autosave;

  constructor(private readonly workspace: Workspace) {
    this.store = new RecordStore((problem) => workspace.complain(problem));
    this.autosave = new Autosave(workspace, this.store);
  }

  /** Newest first. */
  async list(): Promise<Label[]> {
    const records = [...(await this.store.all())];
    return newestFirst(
      records.filter(([id, value]) => id !== this.workspace.project.id && !isUntouched(value)),
    );
  }

  async resume(id: string): Promise<void> {
    if (id === this.workspace.project.id) return;
    await this.autosave.departure;
    // The lockProject comes first, so that what is read is the last that any other tab wrote.
    const release = await lockProject(id);
    const records = await this.store.all();
    if (records.has(id)) return this.takeUp(id, records.get(id), release);
    release?.();
    this.workspace.complain('That work is no longer on the saved projects.');
  }

  async remove(id: string): Promise<void> {
    // The work in the workspace may have been started from this one, and be all that is left of its program.
    if (!this.workspace.project.game) this.autosave.touch();
    await this.autosave.departure;
    if (!(await this.removeIfFree(id)))
      this.workspace.complain('That work is open in a tab, so it was not removed.');
  }

  /** Takes up this tab's own work, or in a new tab the latest. */
  async resumeLast(): Promise<void> {
    const own = ownProject();
    const ownRelease = own === undefined ? undefined : await lockProject(own, HANDOVER_MS);
    const records = await this.store.all();
    if (own !== undefined && records.has(own)) return this.takeUp(own, records.get(own), ownRelease);
    ownRelease?.();
    const [latest, ...older] = newestFirst(records);
    if (latest) this.takeUp(latest.id, records.get(latest.id), await lockProject(latest.id));
    for (const { id } of older) if (isUntouched(records.get(id))) void this.removeIfFree(id);
  }

  private takeUp(id: string, value: unknown, release: Release | undefined): void {
    const { title } = labelOf(id, value);
    try {
      const record = readRecord(value);
      this.autosave.resume(record, release);
      if (!release && record.isTouched)
        this.workspace.remark(`"${title}" is open in another tab, so this is a copy.`);
    } catch (error) {
      release?.();
      const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
      this.workspace.complain(`"${title}" cannot be opened, and is left as it is. ${cause}.`);
    }
  }

  private async removeIfFree(id: string): Promise<boolean> {
    const release = await lockProject(id);
    if (!release) return false;
    await this.store.delete(id);
    release();
    return true;
  }
}
