import { attempt } from '../model/attempt.js';
import { loadDialects } from '../model/dialects.js';
import { messageOf } from '../model/errors.js';
import { FIRST_GAME } from '../model/games.js';
import type { Workspace } from '../model/workspace.js';
import { Autosave } from './autosave.js';
import type { Database } from './database.js';
import type { DiskStore } from './disk-store.js';
import { type Records, RecordStore } from './record-store.js';
import { isUntouched, type Label, labelOf, type ProjectRecord, readRecord, VERSION } from './record.js';
import { type Services, unlessSlow } from './services.js';
import { type Release, TabLocks } from './tab-lock.js';

/** For the lock of a page that could not mark it as abandoned: one of the first release, or one that crashed. */
const HANDOVER_MS = 1000;

function newestFirst(records: Iterable<[string, unknown]>): Label[] {
  return Array.from(records, ([id, value]) => labelOf(id, value)).sort((a, b) => b.savedAt - a.savedAt);
}

/** The saved projects. Trouble goes to the workspace as a message. */
export class ProjectStore {
  readonly records: RecordStore;
  private readonly locks: TabLocks;
  private readonly autosave: Autosave;

  constructor(
    private readonly workspace: Workspace,
    private readonly services: Services,
    database: Database,
    private readonly disks: DiskStore,
  ) {
    this.records = new RecordStore(services, database);
    this.locks = new TabLocks(services);
    this.autosave = new Autosave(workspace, services, this.records, this.locks);
    workspace.on('copied', (project, snapshot) => {
      void this.records.put({
        version: VERSION,
        project,
        savedAt: services.now(),
        isTouched: true,
        snapshot,
      });
    });
  }

  /** Newest first, without the open project. If storage is slow, `onSlow` first gets those that are in memory. */
  async list(onSlow?: (labels: Label[]) => void): Promise<Label[]> {
    const labelsOf = (records: Records): Label[] =>
      newestFirst(
        [...records].filter(([id, value]) => id !== this.workspace.project.id && !isUntouched(value)),
      );
    const all = this.records.all();
    if (!(await unlessSlow(this.services, all))) onSlow?.(labelsOf(this.records.inMemory()));
    return labelsOf(await all);
  }

  /** Every record, with the open project as it is now. If it has a program of the user's, it counts as touched. */
  allRecords(): Promise<Records> {
    if (!this.workspace.project.game && this.workspace.program.text !== '') this.autosave.touch();
    void this.autosave.save();
    return this.records.all();
  }

  async add(records: readonly ProjectRecord[]): Promise<void> {
    this.autosave.askToPersist();
    await Promise.all(records.map((record) => this.records.put(record)));
  }

  async resume(id: string): Promise<void> {
    if (id === this.workspace.project.id) return;
    // The lock comes first, so that what is read is the last that any other tab wrote.
    const release = await this.locks.take(id);
    const value = await this.records.get(id);
    if (value !== undefined && id !== this.workspace.project.id) return this.open(id, value, release);
    release?.();
    if (value === undefined) this.workspace.complain('That project has been removed.');
  }

  async rename(id: string, title: string): Promise<void> {
    if (id === this.workspace.project.id) {
      this.workspace.change({ title, isTitleAutomatic: false });
      return this.autosave.touch();
    }
    const isDone = await this.withLock(id, async () => {
      const record = readRecord(await this.records.get(id));
      const project = { ...record.project, title, isTitleAutomatic: false };
      void this.records.put({ ...record, project, savedAt: record.savedAt + 1 });
    });
    if (!isDone) throw new Error('it is open in another tab');
  }

  async remove(id: string): Promise<void> {
    // The open project may have been started from this one, and be all that is left of its program.
    if (!this.workspace.project.game) this.autosave.touch();
    if (!(await this.removeIfClosed(id))) throw new Error('it is open in a tab');
  }

  /** Opens this tab's own project, or in a new tab the latest. If storage is slow, that happens after this resolves. */
  async resumeLast(): Promise<void> {
    const own = this.autosave.ownProject();
    const opening = this.openLast(own).then(() => true);
    if (!(await unlessSlow(this.services, opening)) && own !== undefined)
      this.workspace.remark("The browser's storage is slow. Your project will open when it has been read.");
  }

  private async openLast(own: string | undefined): Promise<void> {
    const ownRelease = own === undefined ? undefined : await this.locks.take(own, HANDOVER_MS);
    const records = await this.records.all();
    if (records.size > 0) await attempt(this.workspace, 'Only C128 projects can be opened', loadDialects);
    await this.disks.start(records.values());
    this.autosave.isAwaitingLast = false;
    records.delete(this.workspace.project.id);
    if (own !== undefined && records.has(own)) return this.openUnlessBusy(own, records.get(own), ownRelease);
    ownRelease?.();
    const [latest, ...older] = newestFirst(records);
    if (!latest) return;
    const release = await this.locks.take(latest.id);
    // A tab that was closing may have saved it again before giving up the lock.
    const value = (await this.records.get(latest.id)) ?? records.get(latest.id);
    this.openUnlessBusy(latest.id, value, release);
    for (const { id } of older) if (isUntouched(records.get(id))) void this.removeIfClosed(id);
  }

  /** The user may have begun something else while storage was slow. */
  private openUnlessBusy(id: string, value: unknown, release: Release | undefined): void {
    const { project } = this.workspace;
    if (project.id === '' || (project.game === FIRST_GAME && !this.autosave.isTouched))
      return this.open(id, value, release);
    release?.();
    if (!isUntouched(value))
      this.workspace.remark(`Your last project, "${labelOf(id, value).title}", is in the menu.`);
  }

  private open(id: string, value: unknown, release: Release | undefined): void {
    try {
      this.autosave.resume(readRecord(value), release);
    } catch (error) {
      release?.();
      const cause = messageOf(error).replace(/\.$/, '');
      this.workspace.complain(
        `"${labelOf(id, value).title}" cannot be opened, and is left as it is. ${cause}.`,
      );
    }
  }

  private async removeIfClosed(id: string): Promise<boolean> {
    return id !== this.workspace.project.id && this.withLock(id, () => this.records.delete(id));
  }

  /** False if another tab has the project. */
  private async withLock(id: string, action: () => Promise<void>): Promise<boolean> {
    const release = await this.locks.take(id);
    if (release) await action().finally(release);
    return release !== undefined;
  }
}
