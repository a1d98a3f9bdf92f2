// A scan's headers, footers and columns are taken apart before its lines are mended.

import type { Fix } from '../check/finding.js';
import { ROW_END, splitRows, withoutColours } from '../layout/decode.js';
import type { ReadOptions } from '../listing.js';
import type { Rows } from './rows.js';
import { straighten, type StraightRow } from './straighten.js';

function whyRemoved(from: string, wasJoined: boolean): string {
  if (wasJoined) return 'this row was joined to the one above';
  return /\w/.test(withoutColours(from))
    ? "a page's header or footer was removed"
    : 'an empty row was removed';
}

function whyChanged(from: string, [first, second]: readonly StraightRow[]): string | undefined {
  if (!second && first.text === from) return undefined;
  if (!second && first.joined) return 'the row below was joined to this one';
  return !second && first.text === withoutColours(from)
    ? 'colour codes were removed'
    : 'two columns were separated';
}

export class PageLayout {
  private readonly original: readonly string[];
  private readonly straight: readonly StraightRow[];

  constructor(
    private readonly source: string,
    options: ReadOptions,
  ) {
    this.original = splitRows(source);
    this.straight = straighten(source, options);
  }

  /** The source itself, with the ends of its rows, if no row has to move. */
  get text(): string {
    const { original, straight, source } = this;
    const isSame =
      straight.length === original.length && straight.every(({ text }, index) => text === original[index]);
    if (isSame) return source;
    const rows = straight.map(({ text }) => text);
    // The empty row after the file's last line end may have been taken out with a footer.
    if (original.at(-1) === '' && rows.at(-1) !== '') rows.push('');
    return rows.join(source.match(ROW_END)?.[0] ?? '\n');
  }

  /** What became of each row of the source. One that was taken out becomes empty, and one of two columns becomes two rows. */
  changesIn({ changes }: Rows): Fix[] {
    const mended = new Map(changes.map((change) => [change.line - 1, change]));
    const indices = this.original.map((): number[] => []);
    this.straight.forEach(({ line }, index) => indices[line - 1].push(index));
    const joined = new Set(this.straight.flatMap((row) => row.joined ?? []));
    return this.original.flatMap((from, row) => {
      const parts = indices[row].map((index) => this.straight[index]);
      const to = indices[row].map((index, part) => mended.get(index)?.to ?? parts[part].text).join('\n');
      const reason = parts.length === 0 ? whyRemoved(from, joined.has(row + 1)) : whyChanged(from, parts);
      const reasons = [reason, ...indices[row].map((index) => mended.get(index)?.reason)];
      return to === from ? [] : [{ line: row + 1, from, to, reason: reasons.filter(Boolean).join(', ') }];
    });
  }
}
