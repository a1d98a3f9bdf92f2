import {
  type Dialect,
  type HomeComputer,
  machineCodeText,
  type Remark,
  type Video,
} from '../../interpreter/index.js';
import { GAME_SPEED } from '../../programs/catalogue.js';
import { Controls } from './controls.js';
import { Debugging } from './debugging.js';
import { loadedDialectOf, machineFrom } from './dialects.js';
import { blankImage, OWN_DISK } from './disk.js';
import { Drive } from './drive.js';
import { messageOf } from './errors.js';
import { Modes } from './modes.js';
import { takeTurn } from './pace.js';
import { Printout } from './printout.js';
import { Program } from './program.js';
import { type Draft, newId, type Project } from './project.js';
import { type Start, startFor, switchOn } from './start.js';
import { StoppedGame } from './stopped-game.js';
import type { Status } from './views.js';

export interface Opening {
  readonly title: string;
  readonly game?: string;
  /** By default it is told from the source. */
  readonly dialect?: Dialect;
  /** A machine that cannot be switched on like this is switched on as usual. */
  readonly start?: Start;
  /** A listing or a program file. With none, the machine waits at its prompt. */
  readonly source?: string | Uint8Array;
  /** The text for the listing pane, if it is not what LIST would show. */
  readonly text?: string;
  readonly pins?: Draft['pins'];
  readonly earlierTexts?: Project['earlierTexts'];
  /** What to type once it is loaded. */
  readonly keys?: string;
  /** The id of the disk for the drive. By default it is the user's own. */
  readonly disk?: string;
}

/** A button in a message. Pressing it dismisses the message. */
export interface Action {
  readonly label: string;
  run(): unknown;
}

/** A closing sentence of a message, which is removed by itself as soon as it is stale. */
export interface Hint {
  readonly text: string;
  readonly isStale: () => boolean;
}

export interface Message {
  readonly kind: 'remark' | 'problem';
  readonly text: string;
  readonly hint?: Hint;
  readonly actions?: readonly Action[];
  /** The message is removed as soon as this is true. */
  readonly isStale?: () => boolean;
  /** It stays until it is stale or dismissed. Other messages also go at Enter, once there has been time to read them. */
  readonly isLasting?: boolean;
  /** It replaces an earlier message on the same topic. */
  readonly topic?: string;
}

interface Events {
  /** The project in the workspace is about to be replaced, and is still whole. */
  closing: [];
  /** Another project is in the workspace. */
  opened: [];
  /** The project's machine has changed its mode, and so its dialect. */
  switched: [];
  /** Its title, draft, printout or speed has changed, or whether it is paused. */
  changed: [];
  /** Somebody has given the machine a key, a push of a joystick or a text. */
  touched: [];
  /** The machine has had its turn. */
  frame: [];
  /** The text has findings that the user is to see. */
  findings: [];
  /** A disk has been written to, added or removed. */
  disks: [];
  /** A line has been entered at the prompt, and the machine is about to obey it. */
  command: [string];
  /** A project other than the open one is to be saved, with this snapshot. */
  copied: [Project, Uint8Array];
  message: [Message];
}

/** The one machine of the page, and the project that is in it. The parts of the page meet here, and nowhere else. */
export class Workspace {
  project: Project = { id: '', title: '', speed: 'original' };
  isPaused = false;
  private readonly events = new EventTarget();
  /** Each project has its own, so the parts below ask for it at each use. */
  private machine: HomeComputer = loadedDialectOf().switchOn();
  /** The dialect that the parts of the page were last told of. */
  private knownDialect = this.machine.dialect;

  readonly controls = new Controls(this, () => this.machine);
  readonly debugging = new Debugging(this, () => this.machine);
  readonly drive = new Drive(this, () => this.machine);
  readonly program = new Program(this, () => this.machine);
  readonly modes = new Modes(this, () => this.machine);
  readonly printout = new Printout(this, () => this.machine);
  readonly stoppedGame = new StoppedGame(this, () => this.machine);

  get video(): Video {
    return this.machine;
  }

  get status(): Status {
    return this.machine;
  }

  get dialect(): Dialect {
    return this.machine.dialect;
  }

  on<Name extends keyof Events>(name: Name, listener: (...details: Events[Name]) => void): void {
    this.events.addEventListener(name, (event) => listener(...(event as CustomEvent<Events[Name]>).detail));
  }

  emit<Name extends keyof Events>(name: Name, ...details: Events[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail: details }));
  }

  /** Starts a new project on a fresh machine. If its source cannot be read, that throws and nothing changes. */
  open({
    title,
    game,
    source,
    text = source === undefined ? undefined : machineCodeText(source)?.replace(/\r\n?/g, '\n'),
    pins,
    earlierTexts,
    keys = '',
    disk = OWN_DISK,
    dialect = loadedDialectOf(source),
    start: wanted,
  }: Opening): readonly Remark[] {
    const start = startFor(dialect, wanted);
    const fresh = switchOn(dialect, start);
    if (dialect.hasDrive) fresh.insertDisk(blankImage());
    const remarks = source === undefined ? [] : fresh.load(source);
    fresh.speed = game ? GAME_SPEED : 1;
    fresh.type(keys);
    const draft = text === undefined ? undefined : { text, pins, agreed: fresh.listing() };
    this.switchTo(
      { id: newId(), title, disk, game, start, draft, earlierTexts, speed: game ? 'fast' : 'original' },
      fresh,
    );
    return remarks;
  }

  /** Opens a project again. A snapshot that cannot be read throws, and nothing changes. */
  resume(project: Project, snapshot: Uint8Array): void {
    const machine = machineFrom(snapshot);
    machine.releaseKeys();
    this.switchTo(project, machine);
  }

  private switchTo(project: Project, machine: HomeComputer): void {
    machine.beforeCommand = (command): void => this.emit('command', command);
    this.emit('closing');
    const disk = this.drive.diskFor(project.disk, machine.disk);
    this.machine = machine;
    this.knownDialect = machine.dialect;
    this.project = { ...project, disk };
    this.drive.mount();
    this.isPaused = false;
    this.emit('opened');
  }

  /** Saves a copy of the project under another title, by default with the machine as it is now. */
  keepCopy(title: string, changes: Partial<Project> = {}, snapshot = this.snapshot()): void {
    this.emit(
      'copied',
      { ...this.project, ...changes, id: newId(), title, isTitleAutomatic: false },
      snapshot,
    );
  }

  change(changes: Partial<Omit<Project, 'id'>>): void {
    this.project = { ...this.project, ...changes };
    this.emit('changed');
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.emit('changed');
  }

  touch(): void {
    this.emit('touched');
  }

  /** Gives the machine a frame's time, unless it is paused. */
  advance(seconds: number): void {
    this.drive.mount();
    if (!this.isPaused) takeTurn(this.machine, this.project.speed, seconds);
    this.watchMode();
    this.drive.watch();
    this.emit('frame');
  }

  private watchMode(): void {
    if (this.dialect === this.knownDialect) return;
    this.knownDialect = this.dialect;
    this.emit('switched');
  }

  /** The sound since the last call. At a rate of 0 none is worked out. */
  takeAudio(sampleRate: number): Float32Array {
    this.machine.sampleRate = sampleRate;
    return this.machine.takeAudio();
  }

  snapshot(): Uint8Array {
    return this.machine.snapshot();
  }

  remark(text: string, actions?: readonly Action[], isStale?: () => boolean): void {
    this.emit('message', { kind: 'remark', text, actions, isStale });
  }

  complain(problem: unknown): void {
    this.emit('message', { kind: 'problem', text: messageOf(problem) });
  }
}
