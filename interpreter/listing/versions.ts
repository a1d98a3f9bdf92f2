import type { Language } from '../commodore/language.js';
import { BASIC_2_LANGUAGE } from '../commodore/v2/index.js';
import { BASIC_7_LANGUAGE } from '../commodore/v7/index.js';
import type { ReadOptions } from './listing.js';

/** What the loader needs to know of BASIC 7.0 or BASIC 2.0. */
export interface Version {
  readonly name: 'basic7' | 'basic2';
  readonly title: string;
  readonly computer: 'C128' | 'C64';
  readonly language: Language;
  /** The addresses at which its machine saves programs. The first is where we put them. */
  readonly starts: readonly number[];
  /** Where the memory for lines ends. */
  readonly limit: number;
  /** The names that look like variables and are not. */
  readonly reservedNames: readonly string[];
  /** The comment with which a listing says that it is in this version. */
  readonly header: string;
}

export const VERSION_7: Version = {
  name: 'basic7',
  title: 'BASIC 7.0',
  computer: 'C128',
  language: BASIC_7_LANGUAGE,
  // A bitmap moves the program up.
  starts: [0x1c01, 0x4001],
  limit: 0xff00,
  reservedNames: ['TI', 'TI$', 'ST', 'ER', 'EL', 'DS', 'DS$'],
  header: ';basic 7.0',
};

export const VERSION_2: Version = {
  name: 'basic2',
  title: 'BASIC 2.0',
  computer: 'C64',
  language: BASIC_2_LANGUAGE,
  starts: [0x0801],
  limit: 0xa000,
  reservedNames: ['TI', 'TI$', 'ST'],
  header: ';basic 2.0',
};

export const VERSIONS: readonly Version[] = [VERSION_7, VERSION_2];

export function versionOf({ dialect }: ReadOptions = {}): Version {
  return dialect === VERSION_2.name ? VERSION_2 : VERSION_7;
}

export function versionNamedBy(row: string): Version | undefined {
  const text = row.trim().toLowerCase();
  return VERSIONS.find(({ header }) => header === text);
}
