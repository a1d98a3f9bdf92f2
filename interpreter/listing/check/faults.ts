import { type Fault, refuseUnreadable, type TolerantListing } from '../layout/faults.js';
import type { ListedLine } from '../listing.js';
import type { Finding } from './finding.js';

/** For each row of the file, the BASIC line that it is part of or stands below. */
function basicLinesByRow(typed: readonly ListedLine[], lastRow: number): number[] {
  const starts = new Map(typed.toReversed().map(({ origin, number }) => [origin?.line, number]));
  let number = typed.at(0)?.number ?? 0;
  return Array.from({ length: lastRow + 1 }, (_, row) => (number = starts.get(row) ?? number));
}

/** For each row of the file, the lines that have text in it and the column where that starts. */
function linesByRow(typed: readonly ListedLine[]): Map<number, Map<ListedLine, number>> {
  const rows = new Map<number, Map<ListedLine, number>>();
  for (const listed of typed) {
    for (const { line, column } of listed.origin?.places ?? []) {
      const starts = rows.get(line) ?? new Map<ListedLine, number>();
      if (!starts.has(listed)) rows.set(line, starts.set(listed, column));
    }
  }
  return rows;
}

/** On a page of two columns, a row has parts of two lines. */
function lineAt(starts: ReadonlyMap<ListedLine, number>, column: number): ListedLine {
  const inOrder = [...starts].sort(([, one], [, other]) => one - other);
  const widthOfNumber = ({ number }: ListedLine): number => `${number} `.length;
  return (inOrder.findLast(([line, start]) => start - widthOfNumber(line) <= column) ?? inOrder[0])[0];
}

const placeOf = ({ line, column }: Fault | Finding): string => `${line}:${column}`;

/**
 * Adds the faults of reading to what was found in the lines, in the order of the file. What cannot be read is reported
 * once, and not again as a syntax error. A text without a single line is no listing, and is refused.
 */
export function withFaults(findings: readonly Finding[], listing: TolerantListing): Finding[] {
  const { faults, lines, typed = lines } = listing;
  if (typed.length === 0) refuseUnreadable(listing);
  const basicLines = basicLinesByRow(
    typed,
    faults.reduce((last, { line }) => Math.max(last, line), 0),
  );
  const rows = linesByRow(faults.length > 0 ? typed : []);
  const belonging = (line: number, column: number): Pick<Finding, 'basicLine' | 'isOutsideLines'> => {
    const starts = rows.get(line);
    return starts
      ? { basicLine: lineAt(starts, column).number }
      : { basicLine: basicLines[line], isOutsideLines: true };
  };
  const unreadable = new Set(faults.filter(({ kind }) => kind === 'unreadable').map(placeOf));
  return [
    ...faults.map(({ kind, line, column, message }): Finding => ({
      severity: kind === 'unreadable' ? 'error' : 'warning',
      line,
      column,
      ...belonging(line, column),
      message,
      fault: kind,
    })),
    ...findings.filter((finding) => !unreadable.has(placeOf(finding))),
  ].sort((one, other) => one.line - other.line || (one.column ?? 0) - (other.column ?? 0));
}
