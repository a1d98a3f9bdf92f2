import { unpack } from '../../containers/unpack.js';
import { check, dialectOf, toListing } from '../../dialects.js';
import type { Finding, Fix } from '../check/finding.js';
import { checkSize, decode } from '../layout/decode.js';
import type { DialectName, ReadOptions } from '../listing.js';
import { mendMachineCode } from '../machine-code/mend.js';
import { survey } from '../machine-code/survey.js';
import { readPrg } from '../prg.js';
import { versionOf } from '../versions.js';
import { mendBally } from './bally.js';
import { mendCommodore } from './commodore.js';
import { PageLayout } from './page-layout.js';
import { Rows } from './rows.js';

export interface Repair {
  /** It keeps its notation, its checksums and every row that was not changed. */
  readonly text: string;
  readonly changes: readonly Fix[];
  /** What `check` finds in the mended text. Where a line has readings of which none is clearly best, they are its `fixes`. */
  readonly findings: readonly Finding[];
}

/** Makes the changes that are certain, and gives the candidates for the other doubtful rows, the best first. */
type Mender = (rows: Rows, options: ReadOptions) => Fix[];

const MENDERS: Record<DialectName, Mender> = {
  basic7: mendCommodore,
  basic2: mendCommodore,
  bally: mendBally,
};

function textOf(source: string | Uint8Array, options: ReadOptions): string {
  if (typeof source === 'string') return source;
  return readPrg(source, versionOf(options)) ? toListing(source, options) : decode(source, []);
}

function withFixes(findings: readonly Finding[], suggestions: readonly Fix[]): Finding[] {
  const byLine = new Map<number, Fix[]>();
  for (const fix of suggestions) byLine.set(fix.line, [...(byLine.get(fix.line) ?? []), fix]);
  return findings.map((finding) =>
    byLine.has(finding.line) ? { ...finding, fixes: byLine.get(finding.line) } : finding,
  );
}

/** Mends the slips of scanners and typists, changing a line only where one reading of it is clearly best. */
export function repair(file: string | Uint8Array, options: ReadOptions = {}): Repair {
  const source = unpack(file, options).program;
  checkSize(source);
  const dialect = dialectOf(source, options).name;
  const known = { ...options, dialect };
  const original = textOf(source, known);
  const code = survey(original);
  const layout = code ? undefined : new PageLayout(original, known);
  const rows = new Rows(layout?.text ?? original);
  const suggestions = code ? mendMachineCode(code, rows) : MENDERS[dialect](rows, known);
  const [text, changes] = [rows.text, layout?.changesIn(rows) ?? rows.changes];
  return { text, changes, findings: withFixes(check(text, known), suggestions) };
}
