// What is wrong with a listing of machine code.

import type { Finding } from '../check/finding.js';
import type { Row } from '../layout/decode.js';
import type { Fault } from '../layout/faults.js';
import { foreignSigns, type Numbers } from './printed-rows.js';
import { BYTES_IN_ROW, spell, titleOf } from './schemes.js';
import { type CodeRow, fits, type Survey } from './survey.js';

const END_OF_MEMORY = 0x10000;

/** There is no BASIC line to name. */
function finding(fault: Fault['kind'], row: Row & { column?: number }, message: string): Finding {
  const severity = fault === 'unreadable' || fault === 'dropped' ? 'error' : 'warning';
  return {
    severity,
    fault,
    line: row.line,
    column: row.column ?? 1,
    basicLine: 0,
    isOutsideLines: true,
    message,
  };
}

/** Whether the row has the right number of bytes. A short last row must prove by its sum that none was lost. */
export function isWhole({ values, place, isLast }: CodeRow, { scheme }: Survey): boolean {
  const missing = BYTES_IN_ROW[scheme.radix] + 1 - (values?.length ?? 0);
  return missing === 0 || (missing > 0 && isLast && fits(scheme, place, values));
}

/** The fault for which a row cannot be loaded at all. */
export function refusalOf(row: CodeRow, listing: Survey): Finding | undefined {
  const { radix } = listing.scheme;
  if (row.place === undefined) return finding('unreadable', row, 'the address of this row cannot be read');
  const name = `row ${spell(row.place, radix, 2)}`;
  const [at] = foreignSigns(row.text, radix);
  if (at !== undefined) {
    const sign = /[!-~]/.test(row.text[at]) ? `"${row.text[at]}"` : 'a sign';
    const message = `${name} has ${sign} where a ${radix === 16 ? 'hex ' : ''}digit should be`;
    return finding('unreadable', { line: row.line, text: row.text, column: row.column + at }, message);
  }
  const form = radix === 16 ? 'two hex digits each' : 'each from 0 to 255';
  if (!isWhole(row, listing))
    return finding('unreadable', row, `${name} should have ${BYTES_IN_ROW[radix]} bytes and a sum, ${form}`);
  const isInMemory = row.place + bytesOf(row).length <= END_OF_MEMORY;
  return isInMemory ? undefined : finding('unreadable', row, `${name} runs past the end of memory`);
}

export function bytesOf({ values = [] }: Numbers): number[] {
  return values.slice(0, -1);
}

function doubtsAbout(row: CodeRow, { scheme, isSchemeKnown }: Survey): Finding[] {
  const { address, place = 0, values = [] } = row;
  const { radix } = scheme;
  const name = spell(place, radix, 2);
  const doubts: string[] = [];
  if (address !== place)
    doubts.push(`by its neighbours this row has the address ${name}, and it was put there`);
  if (isSchemeKnown && !fits(scheme, place, values))
    doubts.push(
      `the sum printed for row ${name} is ${spell(values[values.length - 1], radix)}, ` +
        `but as typed it gives ${spell(scheme.sum(place, bytesOf(row)), radix)} by ${titleOf(scheme)}`,
    );
  return doubts.map((message) => finding('unverified', row, message));
}

/** Rows that are missing, and rows that replace others. */
function breaksIn({ rows, scheme: { radix }, range }: Survey): Finding[] {
  const placed = rows.flatMap((row) => (row.place === undefined ? [] : [{ row, place: row.place }]));
  const missing = (from: number, to: number): string =>
    `the bytes from ${spell(from, radix, 2)} to ${spell(to - 1, radix, 2)} are missing`;
  const found: Finding[] = [];
  let next = range?.[0];
  for (const { row, place } of placed.sort((one, other) => one.place - other.place)) {
    if (next !== undefined && place > next)
      found.push(finding('dropped', row, `${missing(next, place)} before this row`));
    if (next !== undefined && place < next && row !== placed[0].row)
      found.push(finding('replaced', row, `row ${spell(place, radix, 2)} replaces bytes of another row`));
    next = place + BYTES_IN_ROW[radix];
  }
  if (range && next !== undefined && next < range[1])
    found.push(
      finding('dropped', placed[placed.length - 1].row, `${missing(next, range[1])} after this row`),
    );
  return found;
}

/** A row that starts with a number may be a line of BASIC, or what is left of a row of code. */
export function mayBeProgram({ text }: Row): boolean {
  return /^\s*(?:\d|\w{4,5} ?: *\w\w\b)/.test(text);
}

export function faultsIn(listing: Survey): Finding[] {
  const { rows, skipped, isSchemeKnown } = listing;
  return [
    ...(isSchemeKnown
      ? []
      : [finding('unverified', rows[0], 'no known scheme fits the printed sums, so no row was verified')]),
    ...rows.flatMap((row) => refusalOf(row, listing) ?? doubtsAbout(row, listing)),
    ...breaksIn(listing),
    ...skipped
      .filter(mayBeProgram)
      .map((row) => finding('layout', row, 'this row is not machine code, and was skipped')),
  ].sort((one, other) => one.line - other.line || (one.column ?? 0) - (other.column ?? 0));
}
