// Mends rows of machine code by their sums.

import type { Fix } from '../check/finding.js';
import { lookAlikesOf } from '../notation/look-alikes.js';
import { positionsFrom, type Rows } from '../repair/rows.js';
import { type Candidate, costOf, type Outcome, search } from '../repair/search.js';
import {
  applied,
  type Edit,
  omissionsIn,
  overlap,
  reasonFor,
  SlipCost,
  slipsIn,
  undoing,
} from '../repair/slips.js';
import { BytePairs } from './byte-pairs.js';
import { bytesOf, isWhole } from './faults.js';
import { foreignSigns, numbersOf, partsOf } from './printed-rows.js';
import { type Radix, spell } from './schemes.js';
import { type CodeRow, fits, type Survey } from './survey.js';

/** What it costs to leave a row, beyond its foreign signs. */
const WRONG_SUM = 22;

/** What a number with too many or too few digits costs. */
const MISSHAPEN = 8;

const MOST_WAYS = 8;
const MOST_SUGGESTIONS = 5;

/** Twice a sound row. A longer one has more than slips. */
const LONGEST_ROW = 80;

/** Such a reading is rarely right, but it keeps another that fits by chance from being certain. */
function anyDigit(at: number, digit: string): Edit {
  return undoing('stray', at, 1, digit);
}

function digitsFor({ text }: CodeRow, radix: Radix): string {
  const digits = '0123456789ABCDEF'.slice(0, radix);
  return /[a-f]/.test(text) && !/[A-F]/.test(text) ? digits.toLowerCase() : digits;
}

function addressEdits(row: CodeRow, place: number, radix: Radix, digits: string): Edit[] {
  if (row.address === place) return [];
  const [seen] = partsOf(row.text, radix);
  const text = spell(place, radix, 2).replace(/[A-F]/g, (letter) => digits[parseInt(letter, 16)]);
  return [undoing('commonLookAlike', row.text.indexOf(seen), seen.length, text)];
}

/** The likeliest ways to make digits of all the signs that are none. */
function waysToRead(text: string, radix: Radix, digits: string): Edit[][] {
  const asDigit = (at: number, digit: string): Edit => {
    const alike = lookAlikesOf(text[at]).find((each) => each.text.toLowerCase() === digit.toLowerCase());
    return alike
      ? undoing(alike.isCommon ? 'commonLookAlike' : 'rareLookAlike', at, 1, digit)
      : anyDigit(at, digit);
  };
  const choicesAt = (at: number): Edit[] => [
    ...Array.from(digits, (digit) => asDigit(at, digit)),
    undoing('speck', at, 1, ''),
  ];
  const extend = (ways: Edit[][], at: number): Edit[][] =>
    ways
      .slice(0, MOST_WAYS)
      .flatMap((way) => choicesAt(at).map((edit) => [...way, edit]))
      .sort((one, other) => costOf(one) - costOf(other));
  return foreignSigns(text, radix).reduce(extend, [[]]);
}

/** Every single slip among the bytes that leaves a digit in a digit's place. */
function digitSlips(text: string, radix: Radix, digits: string): Edit[] {
  const start = text.length - partsOf(text, radix)[1].length;
  const wrongDigits = text
    .split('')
    .flatMap((seen, at): Edit[] =>
      digits.includes(seen) ? Array.from(digits, (digit) => anyDigit(at, digit)) : [],
    );
  return [...slipsIn(text), ...omissionsIn(text, () => digits), ...wrongDigits].filter(
    (edit) => edit.at >= start && [...edit.text].every((sign) => digits.includes(sign)),
  );
}

/** The edits that would make the row's sum agree. */
function agreeingReadings(row: CodeRow, place: number, listing: Survey): Edit[][] {
  const { text } = row;
  const { radix } = listing.scheme;
  const digits = digitsFor(row, radix);
  const address = addressEdits(row, place, radix, digits);
  const ways = waysToRead(text, radix, digits).map((way) => [...address, ...way]);
  const [likeliest] = ways;
  const further = digitSlips(text, radix, digits).filter(
    (slip) => !likeliest.some((edit) => overlap(edit, slip)),
  );
  return [...ways, ...further.map((slip) => [...likeliest, slip])].filter((edits) => {
    const reading = applied(text, edits);
    // Only a row that was short may stay so.
    const isLast = row.isLast && reading.length === text.length;
    return isSound({ ...row, ...numbersOf(reading, radix), isLast }, listing);
  });
}

function isSound(row: CodeRow, listing: Survey): boolean {
  return fits(listing.scheme, row.place, row.values) && row.address === row.place && isWhole(row, listing);
}

/** The numbers that do not have the usual count of digits. */
function misshapenIn(text: string, radix: Radix): number {
  const words = partsOf(text, radix)[1].match(/\w+/g) ?? [];
  return words.filter((word) => word.length !== spell(0, radix).length).length;
}

function searchRow(row: CodeRow, place: number, listing: Survey, pairs: BytePairs): Outcome {
  const { text } = row;
  const { radix } = listing.scheme;
  const readings = agreeingReadings(row, place, listing);
  const oddness = new Map(
    readings.map((edits) => {
      const reading = applied(text, edits);
      return [
        reading,
        pairs.surpriseAt(bytesOf(numbersOf(reading, radix))) + MISSHAPEN * misshapenIn(reading, radix),
      ];
    }),
  );
  const least = Math.min(...oddness.values());
  return search({
    text,
    readings,
    judge: (reading) => (oddness.get(reading) ?? Infinity) - least,
    meaningOf: (reading) => String(numbersOf(reading, radix).values),
    costAsIs: WRONG_SUM + SlipCost.commonLookAlike * foreignSigns(text, radix).length,
  });
}

function fixesFor(row: CodeRow, { edits }: Candidate, file: Rows): Fix[] {
  return file.fixesFor(edits, positionsFrom(row, row.text.length), reasonFor(row.text, edits));
}

/** Makes the changes that are certain, and gives the candidates for the other damaged rows. */
export function mendMachineCode(listing: Survey, file: Rows): Fix[] {
  if (!listing.isSchemeKnown) return [];
  const pairs = new BytePairs(listing.rows.filter((row) => isSound(row, listing)).map(bytesOf));
  // The rightmost column is first, so that a change of length moves no row that is still to be mended.
  return listing.rows.toReversed().flatMap((row) => {
    if (row.place === undefined || row.text.length > LONGEST_ROW || isSound(row, listing)) return [];
    const { candidates, isCertain } = searchRow(row, row.place, listing, pairs);
    if (!isCertain) return candidates.slice(0, MOST_SUGGESTIONS).flatMap((each) => fixesFor(row, each, file));
    file.accept(fixesFor(row, candidates[0], file));
    return [];
  });
}
