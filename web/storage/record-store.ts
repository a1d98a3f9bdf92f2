import type { IDBPDatabase } from 'idb';
import { Backups } from './backup.js';
import { type Database, PROJECTS } from './database.js';
import { isRecord, migrate, type ProjectRecord } from './record.js';
import { type Services, unlessSlow } from './services.js';

/** By the id of the project. A value may be damaged, or of a newer version. */
export type Records = Map<string, unknown>;

async function readAll(database: IDBPDatabase): Promise<Records> {
  const { store, done } = database.transaction(PROJECTS);
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return new Map(ids.map((id, index) => [String(id), migrate(values[index])]));
}

/** Never replaces a later record, nor one that cannot be read: the new one goes beside that. */
function write(database: IDBPDatabase, record: ProjectRecord): Promise<unknown> {
  const { store, done } = database.transaction(PROJECTS, 'readwrite');
  const writeAs = async (id: string): Promise<void> => {
    const old = migrate(await store.get(id));
    if (old !== undefined && !isRecord(old)) return writeAs(`${id}+`);
    if (!old || old.savedAt < record.savedAt)
      await store.put({ ...record, project: { ...record.project, id } }, id);
  };
  return Promise.all([writeAs(record.project.id), done]);
}

/** The records of all projects. One that the database has not taken stays in memory, so the page works without it. */
export class RecordStore {
  private readonly backups: Backups;
  private readonly unstored = new Map<string, ProjectRecord>();
  private readonly writes = new WeakMap<ProjectRecord, Promise<void>>();

  constructor(
    private readonly services: Services,
    private readonly database: Database,
  ) {
    this.backups = new Backups(services);
  }

  async all(): Promise<Records> {
    for (const backup of this.backups.read()) this.hold(backup);
    const held = [...this.unstored];
    const [, stored] = await Promise.all([this.flush(), this.database.use(readAll)]);
    const all: Records = stored ?? new Map();
    for (const [id, record] of [...held, ...this.unstored]) {
      const old = all.get(id);
      if (old === undefined || (isRecord(old) && old.savedAt < record.savedAt)) all.set(id, record);
    }
    return all;
  }

  /** For when the database is slow. */
  inMemory(): Records {
    return new Map(this.unstored);
  }

  async get(id: string): Promise<unknown> {
    const all = this.all();
    return (await unlessSlow(this.services, all))?.get(id) ?? this.unstored.get(id) ?? (await all).get(id);
  }

  put(record: ProjectRecord): Promise<void> {
    this.hold(record);
    return this.flush();
  }

  /** For a tab that may be gone before the database answers. */
  writeBackups(): void {
    for (const record of this.unstored.values()) this.backups.write(record);
  }

  async delete(id: string): Promise<void> {
    this.unstored.delete(id);
    this.backups.remove(id, Infinity);
    await this.database.use((database) => database.delete(PROJECTS, id));
  }

  private hold(record: ProjectRecord): void {
    const held = this.unstored.get(record.project.id);
    if (!held || held.savedAt < record.savedAt) this.unstored.set(record.project.id, record);
  }

  private async flush(): Promise<void> {
    await Promise.all(
      [...this.unstored.values()].map((record) => this.writes.get(record) ?? this.store(record)),
    );
  }

  private store(record: ProjectRecord): Promise<void> {
    const { id } = record.project;
    const writing = this.database
      .use((database) => write(database, record))
      .then((written) => {
        this.writes.delete(record);
        if (!written) return;
        if (this.unstored.get(id) === record) this.unstored.delete(id);
        this.backups.remove(id, record.savedAt);
      });
    this.writes.set(record, writing);
    return writing;
  }
}
