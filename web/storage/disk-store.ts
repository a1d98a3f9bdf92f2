import type { IDBPDatabase } from 'idb';
import { sameBytes } from '../model/bytes.js';
import { blankOwnDisk, type Disk, OWN_DISK } from '../model/disk.js';
import { newId } from '../model/project.js';
import type { Workspace } from '../model/workspace.js';
import { type Database, DISKS } from './database.js';
import { DiskBackups } from './disk-backup.js';
import { applyChange, type DiskChange, type DiskRecord, isDiskRecord } from './disk-record.js';
import { isRecord } from './record.js';
import { type Channel, quietly, type Services } from './services.js';

const CHANNEL = 'basic128 disks';
const SAVE_DELAY_MS = 200;

type Records = Map<string, DiskRecord>;

/** Makes the changes in one transaction. A record that cannot be read is never replaced, but moved aside. */
async function write(database: IDBPDatabase, changes: readonly DiskChange[]): Promise<[Records, string[]]> {
  const { store, done } = database.transaction(DISKS, 'readwrite');
  const apply = async (): Promise<[Records, string[]]> => {
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const stored = new Map<unknown, unknown>(keys.map((key, index) => [key, values[index]]));
    const readable = values.filter(isDiskRecord).filter((record) => stored.get(record.id) === record);
    const records = new Map(readable.map((record) => [record.id, record]));
    const remarks = changes.flatMap((change) => [...applyChange(records, change)]);
    const writes: Promise<unknown>[] = readable.flatMap(({ id }) =>
      records.has(id) ? [] : store.delete(id),
    );
    for (const [id, record] of records) {
      const old = stored.get(id);
      if (old !== undefined && !isDiskRecord(old)) writes.push(store.put(old, `unreadable ${newId()}`));
      if (old !== record) writes.push(store.put(record, id));
    }
    await Promise.all(writes);
    return [records, remarks];
  };
  return (await Promise.all([apply(), done]))[0];
}

const copyOf = ({ id, name, image, origins }: Disk): Disk => ({ id, name, image: image.slice(), origins });

const isSame = (one: Disk, other: Disk): boolean =>
  sameBytes(one.image, other.image) && one.origins?.length === other.origins?.length;

/** Keeps the drive's disks in the database, and the same in every tab. */
export class DiskStore {
  private readonly backups: DiskBackups;
  private readonly channel: Channel | undefined;
  /** Each disk as it was when it was last read, or when its last change was noted. */
  private readonly bases = new Map([[OWN_DISK, blankOwnDisk()]]);
  private pending: DiskChange[] = [];
  /** What the database holds, until the drive has taken it. */
  private incoming: Records | undefined;
  private queue = Promise.resolve();
  private isScheduled = false;
  private changedAt = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly services: Services,
    private readonly database: Database,
  ) {
    this.backups = new DiskBackups(services);
    this.channel = quietly(() => services.openChannel(CHANNEL));
    if (this.channel) this.channel.onmessage = () => void this.sync();
    workspace.on('disks', () => this.schedule());
    workspace.on('frame', () => this.updateDrive());
    workspace.on('opened', () => this.updateDrive());
    services.on('hidden', () => this.saveAtOnce());
    services.on('pagehide', () => this.saveAtOnce());
    services.on('pageshow', () => void this.sync());
  }

  /** Reads the disks, and takes over those in the records of projects of release 0.1. */
  async start(projects: Iterable<unknown>): Promise<void> {
    await this.sync();
    const old = [...projects].filter(isRecord).filter(({ project }) => project.disk === undefined);
    if (old.length === 0) return;
    this.workspace.drive.migrate(old.sort((a, b) => b.savedAt - a.savedAt).map(({ snapshot }) => snapshot));
    this.saveAtOnce();
    await this.queue;
  }

  /** Stores this tab's changes, and reads those of the others. */
  sync(): Promise<void> {
    const exchange = this.queue.then(() => this.exchange());
    return (this.queue = exchange.catch((error: unknown) => this.workspace.complain(error)));
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.services.setTimer(() => {
      this.isScheduled = false;
      if (this.hasChanges) void this.sync();
    }, SAVE_DELAY_MS);
  }

  private saveAtOnce(): void {
    this.noteChanges();
    for (const change of this.pending) this.backups.write(change);
    if (this.pending.length > 0) void this.sync();
  }

  private get hasChanges(): boolean {
    const { disks } = this.workspace.drive;
    return (
      this.pending.length > 0 ||
      disks.length !== this.bases.size ||
      disks.some((disk) => this.isChanged(disk))
    );
  }

  private isChanged(disk: Disk): boolean {
    const base = this.bases.get(disk.id);
    return !base || !isSame(base, disk);
  }

  private noteChanges(): void {
    const { disks } = this.workspace.drive;
    for (const disk of disks.filter((each) => this.isChanged(each)).map(copyOf)) {
      this.addPending({ disk, base: this.bases.get(disk.id)?.image });
      this.bases.set(disk.id, disk);
    }
    for (const [id, disk] of this.bases) {
      if (disks.some((each) => each.id === id)) continue;
      this.addPending({ disk, isRemoval: true });
      this.bases.delete(id);
    }
  }

  /** Backups are put in order by their times, so these go forward even if the clock does not. */
  private addPending(change: Omit<DiskChange, 'id' | 'at'>): void {
    this.changedAt = Math.max(this.services.now(), this.changedAt + 1);
    this.pending.push({ id: newId(), at: this.changedAt, ...change });
    this.incoming = undefined;
  }

  /** While the database refuses changes, no more are noted: they would only fill the memory. */
  private async exchange(): Promise<void> {
    if (this.pending.length === 0) this.noteChanges();
    const unique = new Map([...this.backups.read(), ...this.pending].map((change) => [change.id, change]));
    const changes = [...unique.values()].sort((a, b) => a.at - b.at);
    const answer = await this.database.use((database) => write(database, changes));
    if (!answer) return;
    const [records, remarks] = answer;
    this.pending = this.pending.filter(({ id }) => !unique.has(id));
    for (const change of changes) this.backups.remove(change);
    if (changes.length > 0) quietly(() => this.channel?.postMessage('changed'));
    if (remarks.length > 0) this.workspace.remark(remarks.join(' '));
    if (this.pending.length === 0) this.incoming = records;
    this.updateDrive();
    this.schedule();
  }

  /** A disk with changes of its own waits for the next exchange. One with an open file waits until that is closed. */
  private updateDrive(): void {
    const { incoming: records, workspace } = this;
    const { drive } = workspace;
    if (!records || drive.indicators?.openFiles) return;
    this.incoming = undefined;
    const present = new Map(drive.disks.map((disk) => [disk.id, disk]));
    for (const record of records.values()) {
      const disk = present.get(record.id);
      if (disk ? this.isChanged(disk) || isSame(disk, record) : this.bases.has(record.id)) continue;
      this.bases.set(record.id, record);
      drive.update(copyOf(record));
    }
    for (const [id, disk] of present) {
      if (id === OWN_DISK || records.has(id) || this.isChanged(disk)) continue;
      this.bases.delete(id);
      drive.remove(id);
    }
  }
}
