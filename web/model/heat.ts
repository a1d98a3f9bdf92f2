// Only the listing pane imports this, so it is no part of the page's first load.

import type { LineProfile } from '../../interpreter/index.js';
import { sameBytes } from './bytes.js';
import { isSame, read } from './reading.js';
import type { Workspace } from './workspace.js';

/** What the heat column shows for a line. */
export interface LineHeat {
  readonly runs: string;
  readonly share: string;
  /** The exact figures, as a sentence. */
  readonly details: string;
  /** Its time against the slowest line's, from 0 to 1. */
  readonly level: number;
}

const RUN = /^\s*run/i;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

function percent(fraction: number): string {
  return fraction > 0 && fraction < 0.01 ? '<1%' : `${Math.round(100 * fraction)}%`;
}

/** By line number. A line that has not run is left out. */
export function heatOf(profile: readonly LineProfile[]): Map<number, LineHeat> {
  const reached = profile.filter(({ runs, seconds }) => runs > 0 || seconds > 0);
  const total = reached.reduce((sum, { seconds }) => sum + seconds, 0);
  const most = reached.reduce((max, { seconds }) => Math.max(max, seconds), 0);
  return new Map(
    reached.map(({ line, runs, seconds }) => [
      line,
      {
        runs: runs < 10_000 ? String(runs) : COMPACT.format(runs),
        share: percent(seconds / total || 0),
        details: `Line ${line}: ${runs} ${runs === 1 ? 'run' : 'runs'}, ${seconds.toFixed(3)} s on the original machine`,
        level: seconds / most || 0,
      },
    ]),
  );
}

/** Profiles the open project while it is on. The counts start afresh at RUN, and when the program changes. */
export class Heat {
  /** The program that is being counted, or undefined while the profile is off. */
  private counted?: Uint8Array;
  /** A program that rewrites itself keeps its counts. */
  private isInRun = false;
  private text?: string;
  private firstRows = new Map<number, string>();

  constructor(private readonly workspace: Workspace) {
    workspace.on('opened', () => this.isOn && this.start());
    workspace.on('command', (command) => this.isOn && this.beforeCommand(command));
  }

  get isOn(): boolean {
    return this.counted !== undefined;
  }

  start(): void {
    const { profiler } = this.workspace.debugging;
    profiler.startProfile();
    this.counted = profiler.program();
    this.isInRun = this.workspace.status.state !== 'ready';
    this.text = undefined;
  }

  stop(): void {
    this.workspace.debugging.profiler.stopProfile();
    this.counted = undefined;
  }

  /** By the text of each line's first row. */
  byRow(): Map<string, LineHeat> {
    if (!this.isOn) return new Map();
    if (!this.isInRun && this.isStale) this.start();
    this.findRows();
    const heats = [...heatOf(this.workspace.debugging.profiler.profile())];
    return new Map(
      heats.flatMap(([line, heat]) => {
        const row = this.firstRows.get(line);
        return row === undefined ? [] : [[row, heat]];
      }),
    );
  }

  private get isStale(): boolean {
    const { counted, workspace } = this;
    return counted !== undefined && !sameBytes(counted, workspace.debugging.profiler.program());
  }

  private beforeCommand(command: string): void {
    const isRun = RUN.test(command);
    if (isRun || this.isStale) this.start();
    this.isInRun = isRun;
  }

  /** A line with an edit that waits to be loaded is left out, since it is not the line that was counted. */
  private findRows(): void {
    const { program, dialect, project } = this.workspace;
    const { text } = program;
    if (text === this.text) return;
    this.text = text;
    const { parts } = read(text, project.draft?.pins ?? [], dialect);
    const loaded = new Map(program.loadedLines.map((line) => [line.number, line]));
    this.firstRows = new Map(
      parts.flatMap(({ line, source }) =>
        line && isSame(line, loaded.get(line.number)) ? [[line.number, source.split('\n')[0]]] : [],
      ),
    );
  }
}
