// Brings the changes that were made at the machine into the text, and leaves its other rows alone.

import type { Dialect } from '../../interpreter/index.js';
import { isInCapitals, isSame, type Line, linesIn, type Part, readAlone } from './reading.js';

export interface Merge {
  readonly parts: readonly Part[];
  /** Whether any row of the text was replaced or removed. */
  readonly hasReplaced: boolean;
  /** Whether such a row had an edit that the machine never got. */
  readonly hasConflict: boolean;
}

/** Whether the lines could have been typed. A program from a file may have any order. */
export function isOrdered(lines: readonly Line[]): boolean {
  return lines.every(({ number, text }, index) => text !== '' && number > (lines[index - 1]?.number ?? -1));
}

function isRenumbered(before: readonly Line[], after: readonly Line[]): boolean {
  const shapeOf = (lines: readonly Line[]): string =>
    lines.map(({ text }) => text.replace(/\d/g, '')).join('\0');
  return before.length === after.length && shapeOf(before) === shapeOf(after);
}

/** Whether `after` is still the same program, as it is not after NEW or DLOAD. */
export function isRevision(before: readonly Line[], after: readonly Line[]): boolean {
  const numbers = new Map(before.map((line) => [line.number, line]));
  return isRenumbered(before, after) || after.some((line) => isSame(line, numbers.get(line.number)));
}

function numberOf({ line, isNew, source }: Part): number {
  return line?.number ?? (isNew ? parseInt(source) : NaN);
}

/** The line in the words of the row that it replaces, or in capitals among capitals, if that reads the same. */
function spell(listed: Part, model: Part | undefined, dialect: Dialect): Part {
  const { line, source } = listed;
  if (line && model?.line?.text === line.text)
    return { line, source: model.source.replace(/\d+/, String(line.number)) };
  const capitals = source.toUpperCase();
  const fits = model && isInCapitals(model.source) && isSame(readAlone(capitals, dialect), line);
  return fits ? { line, source: capitals } : listed;
}

function insert(parts: Part[], listed: Part, dialect: Dialect): void {
  const above = parts.findLastIndex((part) => numberOf(part) < numberOf(listed));
  const below = parts.findIndex((part) => numberOf(part) > numberOf(listed));
  const end = parts.findLastIndex(({ source }) => source !== '') + 1;
  const index = above >= 0 ? above + 1 : below >= 0 ? below : end;
  parts.splice(index, 0, spell(listed, parts[above] ?? parts[below], dialect));
}

/** `before` is the program that the text was made for, and `listing` has a part for each line that it has now. */
export function merge(
  text: readonly Part[],
  before: readonly Line[],
  listing: readonly Part[],
  dialect: Dialect,
): Merge {
  const after = linesIn(listing);
  const numbers = (isRenumbered(before, after) ? before : after).map(({ number }) => number);
  const old = new Map(before.map((line) => [line.number, line]));
  /** By the number that each had before. */
  const now = new Map(listing.filter(({ line }) => line).map((part, index) => [numbers[index], part]));
  const isAffected = (number: number): boolean => !isSame(old.get(number), now.get(number)?.line);

  const affected = text.filter((part) => isAffected(numberOf(part)));
  const parts = text.flatMap((part) => {
    if (!isAffected(numberOf(part))) return [part];
    const listed = now.get(numberOf(part));
    return listed ? [spell(listed, part, dialect)] : [];
  });
  const placed = new Set(affected.map(numberOf));
  for (const [number, listed] of now)
    if (isAffected(number) && !placed.has(number)) insert(parts, listed, dialect);
  return {
    parts,
    hasReplaced: affected.length > 0,
    hasConflict: affected.some((part) => !part.line || !isSame(part.line, old.get(part.line.number))),
  };
}
