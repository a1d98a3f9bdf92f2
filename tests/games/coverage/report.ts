// Says how many of each game's lines the recorded cases and the games' tests reach. See docs/games.md.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startVitest } from 'vitest/node';
import { PARTICULARS } from '../../../cli/dialects.js';
import { dialectOf } from '../../../interpreter/index.js';
import { caseFiles, readCases } from '../../conformance/case-file.js';
import { machineFor, ourPlayer } from '../../conformance/ours.js';
import { firstDifference, play } from '../../conformance/play.js';
import { bundledCore, BUNDLE } from '../../setup/bundled-core.js';
import { listingPath } from '../session.js';
import { GAMES, reachedIn } from './games.js';

/** The numbers of the lines that `run --coverage` counts. */
function linesOf(listing: string) {
  const dialect = dialectOf(listing);
  const { idleLine } = PARTICULARS[dialect.name];
  const { lines } = dialect.readLines(listing);
  return lines
    .filter(({ text }) => !idleLine.test(Buffer.from(text).toString('latin1')))
    .map(({ number }) => number);
}

async function reachedByCases(file: string) {
  const cases = caseFiles(['tests/conformance/cases'])
    .flatMap(readCases)
    .filter(({ lines }) => lines.some(({ text }) => text === `load ${listingPath(file)}`));
  const reached: number[] = [];
  for (const recorded of cases) {
    const c128 = machineFor(recorded);
    c128.startProfile();
    if (firstDifference(recorded, await play(recorded, ourPlayer(c128))))
      throw new Error(`This case fails: ${recorded.name}`);
    reached.push(...reachedIn(c128.profile()));
  }
  return reached;
}

/** A game's name and the lines that were reached, for each machine that played one. */
async function reachedByTests(): Promise<[string, number[]][]> {
  const folder = mkdtempSync(join(tmpdir(), 'basic128-coverage-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'reached.jsonl');
  const options = {
    config: false as const,
    include: ['tests/games/**/*.test.ts'],
    setupFiles: ['tests/setup/seed.ts', 'tests/setup/equal-bytes.ts', 'tests/games/coverage/setup.ts'],
    env: { REACHED_FILE: path },
    server: { deps: { external: [BUNDLE] } },
    reporters: ['dot'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    watch: false,
  };
  const vitest = await startVitest('test', [], options, { plugins: [bundledCore()] });
  await vitest.close();
  if (process.exitCode) throw new Error("The games' tests fail");
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  return rows.map((row) => JSON.parse(row));
}

const played = await reachedByTests();
for (const { name, title, file, listing } of GAMES) {
  const lines = linesOf(listing);
  const byCases = new Set(await reachedByCases(file));
  const byTests = new Set(played.flatMap(([game, reached]) => (game === name ? reached : [])));
  const byEither = new Set([...byCases, ...byTests]);
  const share = (reached: Set<number>) => {
    const count = lines.filter((line) => reached.has(line)).length;
    return `${count} (${((100 * count) / lines.length).toFixed(1)}%)`;
  };
  console.log(`${title}: ${lines.length} lines`);
  console.log(`  recorded cases ${share(byCases)}, tests ${share(byTests)}, together ${share(byEither)}`);
  console.log(`  not reached: ${lines.filter((line) => !byEither.has(line)).join(' ') || 'none'}`);
}
