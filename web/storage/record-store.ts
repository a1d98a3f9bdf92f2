import { Database } from './database.js';
import { readBackups, removeBackups, writeBackup } from './backup.js';
import { isRecord, type ProjectRecord } from './record.js';

const CAUSES: Record<string, string | undefined> = {
  QuotaExceededError: 'is full',
  TimeoutError: 'does not answer',
  VersionError: 'belongs to a newer version of this page',
};

function inPlainWords(error: unknown): string {
  const cause = CAUSES[error instanceof Error ? error.name : ''] ?? 'is blocked or damaged';
  return `The browser's storage ${cause}. You can go on, but download what you want to keep.`;
}

/** Every work that is kept. What the database has not taken stays in memory, so the saved projects works without it. */
export class RecordStore {
  private readonly database = new Database();
  private readonly unstored = new Map<string, ProjectRecord>();
  private hasComplained = false;

  constructor(private readonly complain: (problem: string) => void) {}

  /** By id. A value may be damaged, or of a newer version. */
  async all(): Promise<Map<string, unknown>> {
    for (const note of readBackups()) this.hold(note);
    const held = [...this.unstored];
    const [, stored] = await Promise.all([this.flush(), this.attempt(this.database.all())]);
    const all = stored ?? new Map<string, unknown>();
    for (const [id, record] of [...held, ...this.unstored]) {
      const old = all.get(id);
      if (old === undefined || (isRecord(old) && old.savedAt < record.savedAt)) all.set(id, record);
    }
    return all;
  }

  put(record: ProjectRecord): Promise<void> {
    this.hold(record);
    return this.flush();
  }

  /** For a tab that may be gone before the database answers. */
  writeBackups(): void {
    for (const record of this.unstored.values()) writeBackup(record);
  }

  async delete(id: string): Promise<void> {
    this.unstored.delete(id);
    removeBackups(id, Infinity);
    await this.attempt(this.database.delete(id));
  }

  private hold(record: ProjectRecord): void {
    const held = this.unstored.get(record.work.id);
    if (!held || held.savedAt < record.savedAt) this.unstored.set(record.work.id, record);
  }

  private async flush(): Promise<void> {
    await Promise.all([...this.unstored.values()].map((record) => this.attempt(this.store(record))));
  }

  private async store(record: ProjectRecord): Promise<void> {
    const { id } = record.work;
    await this.database.put(record);
    if (this.unstored.get(id) === record) this.unstored.delete(id);
    removeBackups(id, record.savedAt);
  }

  private async attempt<Result>(answer: Promise<Result>): Promise<Result | undefined> {
    try {
      return await answer;
    } catch (error) {
      if (!this.hasComplained) this.complain(inPlainWords(error));
      this.hasComplained = true;
      return undefined;
    }
  }
}
