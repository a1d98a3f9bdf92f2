import { type IDBPDatabase, openDB } from 'idb';
import { isRecord, type ProjectRecord } from './record.js';

const NAME = 'basic128';
const WORKS = 'works';
const PATIENCE_MS = 3000;

function inTime<Result>(answer: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('No answer', 'TimeoutError')), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The records in IndexedDB, by the id of their work. A call that gets no answer in time rejects. */
export class Database {
  private connection: Promise<IDBPDatabase> | undefined;

  all(): Promise<Map<string, unknown>> {
    return this.use(async (database) => {
      const { store, done } = database.transaction(WORKS);
      const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
      return new Map(ids.map((id, index) => [String(id), values[index]]));
    });
  }

  /** Never replaces a later record, nor one that cannot be read: the new one goes beside that. */
  put(record: ProjectRecord): Promise<unknown> {
    return this.use((database) => {
      const { store, done } = database.transaction(WORKS, 'readwrite');
      const write = async (work = record.work): Promise<void> => {
        const old: unknown = await store.get(work.id);
        if (old !== undefined && !isRecord(old)) return write({ ...work, id: `${work.id}+` });
        if (!old || old.savedAt < record.savedAt) await store.put({ ...record, work }, work.id);
      };
      return Promise.all([write(), done]);
    });
  }

  delete(id: string): Promise<void> {
    return this.use((database) => database.delete(WORKS, id));
  }

  private async use<Result>(action: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    this.connection ??= openDB(NAME, 1, {
      upgrade: (database) => database.createObjectStore(WORKS),
      blocking: () => this.close(),
    });
    try {
      return await inTime(this.connection.then(action));
    } catch (error) {
      // A browser may cut the connection of a tab in the background, and only a new one helps.
      this.close();
      throw error;
    }
  }

  private close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }
}
