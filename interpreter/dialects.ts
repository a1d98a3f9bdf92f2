// Finds the dialect of a listing, and has the loader's functions for any listing.

import { BALLY } from './astrocade.js';
import { BASIC_2, BASIC_7 } from './c128/index.js';
import { unpack } from './containers/unpack.js';
import type { Dialect, HomeComputer } from './host/home-computer.js';
import { isBally } from './listing/bally/recognise.js';
import * as printing from './listing/checksums/print.js';
import { pinnedVersion } from './listing/evidence/declarations.js';
import { explainStop, type Verdict, weighEvidence } from './listing/evidence/index.js';
import { type DialectName, ifReadable, type ReadOptions } from './listing/listing.js';
import { VERSIONS } from './listing/versions.js';
import { checkedDialectOf } from './snapshot/any-machine.js';

export const DIALECTS: Readonly<Record<DialectName, Dialect>> = {
  basic7: BASIC_7,
  basic2: BASIC_2,
  bally: BALLY,
};

export interface DialectChoice {
  readonly dialect: Dialect;
  /** Up to three sentences, the strongest first. There are none if the dialect was given, or is only the default. */
  readonly reasons: readonly string[];
}

function choiceOf({ version, reasons }: Verdict): DialectChoice {
  return { dialect: DIALECTS[version.name], reasons };
}

function named(dialect: DialectName): Dialect {
  if (Object.hasOwn(DIALECTS, dialect)) return DIALECTS[dialect];
  throw new RangeError(`dialect must be 'basic7', 'basic2' or 'bally', not ${JSON.stringify(dialect)}`);
}

/** Empty if a container has none that can be read. */
function programIn(source: string | Uint8Array, options?: ReadOptions): string | Uint8Array {
  return ifReadable(() => unpack(source, options).program) ?? '';
}

/** The one that `options` names; else the one that the evidence speaks for, and BASIC 7.0 if there is none. */
export function chooseDialect(source: string | Uint8Array, options: ReadOptions = {}): DialectChoice {
  if (options.dialect !== undefined) return { dialect: named(options.dialect), reasons: [] };
  const program = programIn(source, options);
  if (isBally(program)) return { dialect: BALLY, reasons: ['It is written in Bally BASIC.'] };
  return choiceOf(weighEvidence(program, options));
}

export function dialectOf(source: string | Uint8Array, options?: ReadOptions): Dialect {
  return chooseDialect(source, options).dialect;
}

/** The other Commodore, if the program has stopped or is stuck for what looks like the wrong machine. */
export function suspectWrongMachine(computer: HomeComputer): DialectChoice | undefined {
  const { dialect, lastError, haltedBy, currentLine } = computer;
  const version = VERSIONS.find(({ name }) => name === dialect.name);
  const isStuck = currentLine !== undefined;
  if (!version || !(isStuck || lastError?.line !== undefined || haltedBy)) return undefined;
  const verdict = explainStop(computer.listing(), version, { line: currentLine ?? lastError?.line, isStuck });
  return verdict && choiceOf(verdict);
}

/** The listing, with a header if without one it would be taken for another dialect. */
export function pinDialect(listing: string, dialect: Dialect): string {
  const version = VERSIONS.find(({ name }) => name === dialect.name);
  if (dialectOf(listing) === dialect) return listing;
  return version ? `${version.header}\n${listing}` : dialect.listingHeader + listing;
}

/** The kind of machine that can restore it. Bytes that no machine can restore throw a `SnapshotError`. */
export function dialectOfSnapshot(snapshot: Uint8Array): Dialect {
  return DIALECTS[checkedDialectOf(snapshot)];
}

/**
 * The functions below weigh no evidence, since their callers may be writing for a C128: to them `POKE 646,1` is a
 * slip. They read BASIC 2.0 only where the options or a header ask for it.
 */
function declaredDialect(source: string | Uint8Array, options: ReadOptions = {}): Dialect {
  if (options.dialect !== undefined) return named(options.dialect);
  const program = programIn(source, options);
  return named(isBally(program) ? 'bally' : (pinnedVersion(program)?.name ?? 'basic7'));
}

export const readProgram: Dialect['readProgram'] = (source, options) =>
  declaredDialect(source, options).readProgram(source, options);

export const toListing: Dialect['toListing'] = (source, options) => {
  const dialect = declaredDialect(source, options);
  return (dialect === BASIC_2 ? dialect.listingHeader : '') + dialect.toListing(source, options);
};

export const check: Dialect['check'] = (source, options) =>
  declaredDialect(source, options).check(source, options);

export const checksums: typeof printing.checksums = (source, scheme, options) =>
  printing.checksums(unpack(source, options).program, scheme, {
    ...options,
    dialect: declaredDialect(source, options).name,
  });

export const listWithChecksums: typeof printing.listWithChecksums = (source, scheme, options) =>
  printing.listWithChecksums(unpack(source, options).program, scheme, {
    ...options,
    dialect: declaredDialect(source, options).name,
  });

/** Several times the longest Bally program, so that every range of lines is given the same dialect. */
const DIALECT_SAMPLE = 32_768;

export const highlight: Dialect['highlight'] = (text, lines) =>
  declaredDialect(text.slice(0, DIALECT_SAMPLE)).highlight(text, lines);
