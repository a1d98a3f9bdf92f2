import { resolve } from 'node:path';
import type { LineProfile } from '../interpreter/index.js';
import { PARTICULARS } from './dialects.js';
import { Failure } from './failure.js';
import { printable } from './output.js';
import type { Source } from './source.js';

/** Turns a profile into lcov's format, by the rows of the listing's file. */
export class Coverage {
  /** For each BASIC line that does something, the row of the file on which it starts. */
  private readonly rows = new Map<number, number>();

  constructor(private readonly source: Source) {
    const { idleLine } = PARTICULARS[source.dialect.name];
    const { lines } = source.read(source.dialect.readLines);
    if (source.isGame || source.isContainer || lines.some(({ rows }) => !rows))
      throw new Failure(
        '--coverage counts by the rows of a text file: make one with basic128 list',
        source.name,
      );
    for (const { number, text, rows } of lines) {
      // A later line replaces one with the same number.
      this.rows.delete(number);
      if (rows && !idleLine.test(Buffer.from(text).toString('latin1'))) this.rows.set(number, rows[0]);
    }
  }

  /** False if the program has been replaced or erased, so that the profile is of other lines. */
  fits(profile: readonly LineProfile[]): boolean {
    const numbers = new Set(profile.map(({ line }) => line));
    return [...this.rows.keys()].every((number) => numbers.has(number));
  }

  lcov(profile: readonly LineProfile[]): string {
    // A line such as BEND:ELSE can run without being started.
    const runsOf = new Map(profile.map(({ line, runs, seconds }) => [line, runs || Number(seconds > 0)]));
    const hits = new Map<number, number>();
    // In a listing of two columns, a row is covered when both of its lines are.
    for (const [number, row] of this.rows)
      hits.set(row, Math.min(hits.get(row) ?? Infinity, runsOf.get(number) ?? 0));
    const sorted = [...hits].sort(([one], [other]) => one - other);
    return [
      'TN:',
      `SF:${printable(resolve(this.source.name))}`,
      ...sorted.map(([row, count]) => `DA:${row},${count}`),
      `LF:${sorted.length}`,
      `LH:${sorted.filter(([, count]) => count > 0).length}`,
      'end_of_record\n',
    ].join('\n');
  }
}
