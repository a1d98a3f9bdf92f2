import type { Workspace } from '../model/workspace.js';
import { newId, type Project } from '../model/project.js';
import type { RecordStore } from './record-store.js';
import { lockProject, type Release } from './tab-lock.js';
import { rememberOwnProject } from './backup.js';
import { VERSION, type ProjectRecord } from './record.js';

/** How soon a change is stored: one that somebody made, and the progress of a program that runs by itself. */
const SOON_MS = 500;
const LATER_MS = 10_000;

/** This tab's hold on the work that is in the workspace. */
interface TabLock {
  readonly claimed: Promise<Release | undefined>;
  /** The work in another tab that this is a copy of. Until it is touched, a copy is not worth storing. */
  readonly original?: string;
  isTouched: boolean;
  savedAt: number;
}

/** Stores the work in the workspace whenever it has changed, and before it or the tab goes. */
export class Autosave {
  /** Resolves when the work that last left the workspace is stored and released. */
  departure: Promise<void> = Promise.resolve();
  private lock: TabLock | undefined;
  private arriving: TabLock | undefined;
  private seen: { readonly work: Project; readonly diskChanges: number };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = Infinity;

  constructor(
    private readonly workspace: Workspace,
    private readonly records: RecordStore,
  ) {
    this.seen = { work: workspace.project, diskChanges: workspace.drive.changes };
    workspace.on('leaving', () => this.leave());
    workspace.on('arrived', () => this.arrive());
    workspace.on('changed', () => this.look());
    workspace.on('frame', () => this.look());
    workspace.on('touched', () => this.touch());
    addEventListener('pagehide', () => this.saveAtOnce());
    document.addEventListener('visibilitychange', () => document.hidden && this.saveAtOnce());
  }

  /** Puts a work in the workspace: itself if this tab has claimed it, and otherwise a copy. */
  resume({ work, snapshot, isTouched, savedAt }: ProjectRecord, release: Release | undefined): void {
    const id = release ? work.id : newId();
    this.arriving = release
      ? { claimed: Promise.resolve(release), isTouched, savedAt }
      : { claimed: lockProject(id), original: work.id, isTouched: false, savedAt: 0 };
    try {
      this.workspace.resume({ ...work, id }, snapshot);
    } finally {
      void this.arriving?.claimed.then((unused) => unused?.());
      this.arriving = undefined;
    }
  }

  /** From now on the work in the workspace goes on the saved projects when it leaves. */
  touch(): void {
    if (!this.lock) return;
    if (!this.lock.isTouched) rememberOwnProject(this.workspace.project.id);
    this.lock.isTouched = true;
    this.saveWithin(SOON_MS);
  }

  private arrive(): void {
    const { project: work, drive } = this.workspace;
    // A text that somebody brought may be the only copy of it.
    this.lock = this.arriving ?? {
      claimed: lockProject(work.id),
      isTouched: work.draft !== undefined,
      savedAt: 0,
    };
    this.arriving = undefined;
    this.seen = { work, diskChanges: drive.changes };
    rememberOwnProject(this.lock.original ?? work.id);
    this.saveWithin(SOON_MS);
  }

  private leave(): void {
    if (!this.lock) return;
    const { claimed, isTouched } = this.lock;
    const done = isTouched ? this.save() : this.records.delete(this.workspace.project.id);
    this.departure = done.then(() => claimed).then((release) => release?.());
    this.lock = undefined;
  }

  private look(): void {
    const { project: work, drive, status, isPaused } = this.workspace;
    if (work.draft?.text !== this.seen.work.draft?.text && work.draft?.text !== work.draft?.agreed)
      this.touch();
    if (work !== this.seen.work || drive.changes !== this.seen.diskChanges) this.saveWithin(SOON_MS);
    if (status.state === 'running' && !status.isHeld && !isPaused) this.saveWithin(LATER_MS);
    this.seen = { work, diskChanges: drive.changes };
  }

  private saveWithin(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    if (dueAt >= this.dueAt) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), delayMs);
    this.dueAt = dueAt;
  }

  private saveAtOnce(): void {
    void this.save();
    this.records.writeBackups();
  }

  private async save(): Promise<void> {
    const { lock, workspace } = this;
    clearTimeout(this.timer);
    this.dueAt = Infinity;
    if (!lock || (lock.original && !lock.isTouched)) return;
    // The later record wins, so a work's time must go forward even if the clock is set back.
    lock.savedAt = Math.max(Date.now(), lock.savedAt + 1);
    const { savedAt, isTouched } = lock;
    await this.records.put({
      version: VERSION,
      work: workspace.project,
      savedAt,
      isTouched,
      snapshot: workspace.snapshot(),
    });
  }
}
