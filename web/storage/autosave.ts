import { newId, type Project } from '../model/project.js';
import type { Workspace } from '../model/workspace.js';
import { updateAutomaticTitle } from './automatic-title.js';
import type { RecordStore } from './record-store.js';
import { VERSION, type ProjectRecord } from './record.js';
import { quietly, type Services } from './services.js';
import type { Release, TabLocks } from './tab-lock.js';

/** How soon a change is stored: one that somebody made, and the progress of a program that runs by itself. */
const SOON_MS = 500;
const LATER_MS = 10_000;
/** In sessionStorage: the id of the project that a reload opens. */
const OWN_PROJECT = 'basic128 work';

/** How the open project stands with storage. */
interface SaveState {
  readonly lock: Promise<Release | undefined>;
  /** The project in another tab that this is a copy of. Until it is touched, a copy is not stored. */
  readonly original?: string;
  isTouched: boolean;
  savedAt: number;
}

/** Stores the open project whenever it has changed, and before it or the tab closes. */
export class Autosave {
  /** While the last project is still being read, an untouched one is not stored, so that it cannot take its place. */
  isAwaitingLast = true;
  private state: SaveState | undefined;
  private nextState: SaveState | undefined;
  private seen: { readonly project: Project; readonly diskChanges: number };
  private timer: { readonly dueAt: number; readonly cancel: () => void } | undefined;
  private hasAskedToPersist = false;
  private nextEditBackup = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly services: Services,
    private readonly records: RecordStore,
    private readonly locks: TabLocks,
  ) {
    this.seen = { project: workspace.project, diskChanges: workspace.drive.changes };
    workspace.on('closing', () => this.close());
    workspace.on('opened', () => this.open());
    workspace.on('changed', () => this.checkForChanges());
    workspace.on('frame', () => this.checkForChanges());
    workspace.on('touched', () => this.touch());
    services.on('pagehide', () => this.saveWithBackup());
    services.on('hidden', () => this.saveWithBackup());
    locks.onLost = (id) => id === workspace.project.id && this.continueAsCopy();
  }

  get isTouched(): boolean {
    return this.state?.isTouched ?? false;
  }

  /** The id of the project that this tab had before it was reloaded. */
  ownProject(): string | undefined {
    return quietly(() => this.services.sessionStorage.getItem(OWN_PROJECT)) ?? undefined;
  }

  /** Opens a stored project: itself if this tab has its lock, and otherwise a copy. */
  resume({ project, snapshot, isTouched, savedAt }: ProjectRecord, release: Release | undefined): void {
    const id = release ? project.id : newId();
    this.nextState = release
      ? { lock: Promise.resolve(release), isTouched, savedAt }
      : { lock: this.locks.take(id), original: project.id, isTouched: false, savedAt: 0 };
    try {
      this.workspace.resume({ ...project, id }, snapshot);
    } finally {
      if (!release) void this.nextState?.lock.then((unused) => unused?.());
      this.nextState = undefined;
    }
    if (!release && isTouched)
      this.workspace.remark(`"${project.title}" is open in another tab, so this is a copy.`);
  }

  /** From now on the open project is kept when another one opens. */
  touch(): void {
    if (!this.state) return;
    if (!this.state.isTouched) this.rememberForReload(this.workspace.project.id);
    this.state.isTouched = true;
    this.saveWithin(SOON_MS);
  }

  async save(): Promise<void> {
    const { state, workspace, services } = this;
    if (!state || (!state.isTouched && (state.original || this.isAwaitingLast))) return this.stopTimer();
    updateAutomaticTitle(workspace);
    this.stopTimer();
    // The later record wins, so a project's time must go forward even if the clock is set back.
    state.savedAt = Math.max(services.now(), state.savedAt + 1);
    const { savedAt, isTouched } = state;
    if (isTouched) this.askToPersist();
    const snapshot = workspace.snapshot();
    await this.records.put({ version: VERSION, project: workspace.project, savedAt, isTouched, snapshot });
  }

  private open(): void {
    const { project, drive } = this.workspace;
    // A text that somebody brought may be the only copy of it.
    const isTouched = project.draft !== undefined;
    this.state = this.nextState ?? { lock: this.locks.take(project.id), isTouched, savedAt: 0 };
    this.nextState = undefined;
    this.seen = { project, diskChanges: drive.changes };
    if (!this.isAwaitingLast || this.isTouched) this.rememberForReload(this.state.original ?? project.id);
    this.saveWithin(SOON_MS);
  }

  private close(): void {
    if (!this.state) return;
    const { lock, isTouched } = this.state;
    const done = isTouched ? this.save() : this.records.delete(this.workspace.project.id);
    void done.then(() => lock).then((release) => release?.());
    this.state = undefined;
  }

  private continueAsCopy(): void {
    const { workspace, isTouched } = this;
    this.state = undefined;
    const snapshot = workspace.snapshot();
    this.resume({ version: VERSION, project: workspace.project, savedAt: 0, isTouched, snapshot }, undefined);
    if (isTouched) this.touch();
  }

  private checkForChanges(): void {
    const { project, drive, status, isPaused } = this.workspace;
    const { draft } = project;
    if (draft?.text !== this.seen.project.draft?.text && draft?.text !== draft?.agreed) this.backUpEdit();
    if (project !== this.seen.project || drive.changes !== this.seen.diskChanges) this.saveWithin(SOON_MS);
    if (status.state === 'running' && !status.isHeld && !isPaused) this.saveWithin(LATER_MS);
    this.seen = { project, diskChanges: drive.changes };
  }

  /** A busy browser may end a closing tab before its last event, so an edit is backed up at once, twice a second at most. */
  private backUpEdit(): void {
    const { services } = this;
    this.touch();
    if (services.now() < this.nextEditBackup) return;
    this.nextEditBackup = services.now() + SOON_MS;
    // The edit may come from a command that the machine is in the middle of.
    services.setTimer(() => this.saveWithBackup(), 0);
  }

  private saveWithin(delayMs: number): void {
    const dueAt = this.services.now() + delayMs;
    if (this.timer && dueAt >= this.timer.dueAt) return;
    this.stopTimer();
    this.timer = { dueAt, cancel: this.services.setTimer(() => void this.save(), delayMs) };
  }

  private stopTimer(): void {
    this.timer?.cancel();
    this.timer = undefined;
  }

  private saveWithBackup(): void {
    void this.save();
    this.records.writeBackups();
  }

  askToPersist(): void {
    if (!this.hasAskedToPersist) this.services.persist();
    this.hasAskedToPersist = true;
  }

  private rememberForReload(id: string): void {
    quietly(() => this.services.sessionStorage.setItem(OWN_PROJECT, id));
  }
}
