import { type IDBPDatabase, wrap } from 'idb';
import type { Services } from './services.js';

const NAME = 'basic128';
const VERSION = 2;
/** The object stores. Their keys are given with each value. */
export const PROJECTS = 'works';
export const DISKS = 'disks';

const SILENCE_MS = 30_000;
const CAUSES: Record<string, string | undefined> = {
  QuotaExceededError: 'is full',
  VersionError: 'belongs to a newer version of this page',
};

/** The connection to IndexedDB. It tells the user of each kind of trouble once. */
export class Database {
  private connection: Promise<IDBPDatabase> | undefined;
  private readonly reported = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly complain: (problem: string) => void,
  ) {}

  /** Waits for as long as the browser takes. A failure is reported, and gives undefined. */
  async use<Result>(action: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    const cancel = this.services.setTimer(
      () => this.report('has not answered for half a minute'),
      SILENCE_MS,
    );
    try {
      return await action(await (this.connection ??= this.open()));
    } catch (error) {
      // A browser may cut the connection of a tab in the background, and only a new one helps.
      this.close();
      this.report(CAUSES[error instanceof Error ? error.name : ''] ?? 'is blocked or damaged');
      return undefined;
    } finally {
      cancel();
    }
  }

  private async open(): Promise<IDBPDatabase> {
    const request = this.services.indexedDB.open(NAME, VERSION);
    request.addEventListener('upgradeneeded', () => {
      for (const store of [PROJECTS, DISKS])
        if (!request.result.objectStoreNames.contains(store)) request.result.createObjectStore(store);
    });
    const database = await wrap(request);
    if (!database) throw new Error('The database did not open');
    database.addEventListener('versionchange', () => this.close());
    return database;
  }

  private close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private report(cause: string): void {
    if (this.reported.has(cause)) return;
    this.reported.add(cause);
    this.complain(`The browser's storage ${cause}. You can go on, but download what you want to keep.`);
  }
}
