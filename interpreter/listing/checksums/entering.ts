import { fromByteString, toByteString } from '../../commodore/text/characters.js';
import { BASIC_2_VOCABULARY, crunch } from '../../commodore/text/crunch.js';
import { expand } from '../../commodore/text/expand.js';
import { BASIC_7_KEYWORDS } from '../../commodore/text/tokens.js';
import type { ListedLine } from '../listing.js';
import type { EnteredLine } from './rules.js';
import type { Scheme } from './schemes.js';

/** A checker may have run on either machine, and they tokenise a name such as `VOL` differently. */
export const TOKENISINGS = ['C128', 'C64'] as const;
export type Tokenising = (typeof TOKENISINGS)[number];

function asListed({ number, text }: ListedLine): Uint8Array {
  const pieces = Array.from(expand(text, BASIC_7_KEYWORDS), ({ characters }) => toByteString(characters));
  return fromByteString(`${number} ${pieces.join('')}`);
}

function afterNumber(typed: Uint8Array): Uint8Array {
  return fromByteString(toByteString(typed).replace(/^[\d ]+/, ''));
}

/** A line that was read as BASIC 2.0 has the same tokens on both. */
export function enter(line: ListedLine, tokenising: Tokenising): EnteredLine {
  const typed = line.origin?.typed ?? asListed(line);
  const tokens =
    tokenising === 'C64' ? crunch(afterNumber(typed), { vocabulary: BASIC_2_VOCABULARY }) : line.text;
  return { number: line.number, typed, tokens };
}

/** What the magazine's checker shows when the line is entered. */
export function shownFor(line: ListedLine, { rule, spell }: Scheme, tokenising: Tokenising): string {
  return spell(rule(enter(line, tokenising)));
}
