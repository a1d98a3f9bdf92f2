// `npm run bench -- [PART...] [--against FOLDER] [--turns N]`. docs/speed.md explains the parts and their figures.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sample } from 'fast-check';
import { programs } from '../../interpreter/testing/index.js';
import { ROOT } from '../setup/root.js';
import { geometricMean, job, median, printTable, repeated, shown, timeCommand } from './measure.js';
import { livingStrings, longProgram, mixedWork, PROGRAMS } from './programs.js';

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' }, turns: { type: 'string', default: '7' } },
  allowPositionals: true,
});
const turns = Number(values.turns);
const other = values.against && resolve(values.against);
const builds = other ? [ROOT, other] : [ROOT];

const TRIES = 3;

const gameOf = (build: string) => readFileSync(join(build, 'programs/dark-dungeon.bas'), 'utf8');

/** Making the programs takes longer than running them. */
let generated: string[] | undefined;
const generate = () => (generated ??= [...new Set(sample(programs(), { numRuns: 1000, seed: 128 }))]);

function timeCbmbasic() {
  if (spawnSync('cbmbasic', [PROGRAMS[3].file], { stdio: 'ignore' }).error) return [];
  return PROGRAMS.map(({ file, answer }) =>
    Math.min(...repeated(TRIES, () => timeCommand('cbmbasic', [file], ` ${answer}`))),
  );
}

/** A host has fast and slow spells, so each ratio is of two times from the same turn. */
function fivePrograms() {
  const time = (build: string, mode?: string) =>
    job(build, 'programs', { programs: PROGRAMS, mode, tries: TRIES });
  const results = repeated(turns, () => ({
    C128: time(ROOT),
    cbmbasic: timeCbmbasic(),
    C64: time(ROOT, 'c64'),
    other: other ? time(other) : [],
  }));
  const columns = ['C128', 'C64', ...(other ? ['other'] : [])];
  const times = [...columns, 'cbmbasic'].map((who) =>
    PROGRAMS.map((_, index) => median(results.map((turn) => turn[who][index]))),
  );
  const ratios = columns.map((who) =>
    PROGRAMS.map((_, index) => median(results.map((turn) => turn.cbmbasic[index] / turn[who][index]))),
  );
  printTable(
    [
      'program',
      ...[...columns, 'cbmbasic'].map((who) => `${who}, ms`),
      ...columns.map((who) => `${who}, × cbmbasic`),
    ],
    ...PROGRAMS.map(({ name }, index) => [
      name,
      ...times.map((column) => shown(column[index])),
      ...ratios.map((column) => shown(column[index], 1)),
    ]),
    ['geometric mean', ...times.map(() => ''), ...ratios.map((column) => shown(geometricMean(column), 1))],
  );
  if (results[0].cbmbasic.length === 0) console.log('cbmbasic is not on the PATH.\n');
}

function workloads() {
  const listings = generate();
  const row = (name: string, digits: number, time: (build: string) => number) => {
    const results = repeated(turns, () => builds.map(time));
    const times = builds.map((_, index) => shown(median(results.map((turn) => turn[index])), digits));
    return [name, ...times, ...(other ? [shown(median(results.map(([ours, its]) => its / ours)), 2)] : [])];
  };
  printTable(
    ['workload', 'ms', ...(other ? ['other, ms', '× other'] : [])],
    row('A short game of Dark Dungeon', 1, (build) =>
      job(build, 'shortGames', { game: gameOf(build), warmUp: 10, count: 50 }),
    ),
    row('A small generated program', 2, (build) => job(build, 'generated', { listings })),
    row("A process's first game, with the import", 0, (build) =>
      job(build, 'firstGame', { game: gameOf(build) }),
    ),
  );
}

/** The caches fill and are emptied, so the most that is in use says more than the last figure. */
function memory() {
  const listings = generate();
  const batches = Array.from({ length: 15 }, (_, index) => listings.slice(60 * index, 60 * (index + 1)));
  const megabytes = job(ROOT, 'memory', { game: gameOf(ROOT), batches });
  const most = (third: number) => shown(Math.max(...megabytes.slice(5 * third, 5 * (third + 1))), 1);
  printTable(
    ['300 programs and 50 games', 'first', 'second', 'third'],
    ['The most MB in use', most(0), most(1), most(2)],
  );
}

function starting() {
  const folder = mkdtempSync(join(tmpdir(), 'basic128-bench-'));
  const file = join(folder, 'one.bas');
  writeFileSync(file, '10 print 6*7\n');
  const timeNode = (args: string[], mustPrint?: string) =>
    Math.min(...repeated(20, () => timeCommand(process.execPath, args, mustPrint)));
  const command =
    timeNode([join(ROOT, 'dist/cli.js'), 'run', file, '--screen'], ' 42') - timeNode(['-e', '0']);
  rmSync(folder, { recursive: true });
  const machine = job(ROOT, 'newMachine');
  const listing = job(ROOT, 'longListing', longProgram(2000, 500, 1));
  printTable(
    ['starting', 'ms'],
    ['A new machine, the median of 201', shown(machine.usual, 2)],
    ['The first machine of a process', shown(machine.first, 1)],
    ['`basic128 run` of one line, over bare Node; the best of 20', shown(command)],
    ['Loading a listing of 2,000 lines in a new process', shown(listing.load)],
    ['Checking it', shown(listing.check)],
  );
}

function growth() {
  const nanosecondsEach = (...sizes: { listing: string; statements: number }[]) =>
    job(ROOT, 'programs', { programs: sizes, tries: TRIES }).map((milliseconds: number, index: number) =>
      shown((milliseconds * 1e6) / sizes[index].statements),
    );
  const runs = [10e6, 100e6].map((statements) => job(ROOT, 'longRun', mixedWork(statements)));
  printTable(
    ['growth', 'small', 'large'],
    [
      'ns a statement with 23 lines and 5 variables, and with 2,000 and 500',
      ...nanosecondsEach(longProgram(23, 5, 4e6), longProgram(2000, 500, 4e6)),
    ],
    [
      'ns a statement with 50 strings alive, and with 5,000',
      ...nanosecondsEach(livingStrings(50, 4e6), livingStrings(5000, 4e6)),
    ],
    [
      'Seconds for 10 million statements, and for 100 million',
      ...runs.map((run) => shown(run.milliseconds / 1000, 1)),
    ],
    ['MB in use after them', ...runs.map((run) => shown(run.megabytes, 1))],
    ['MB of the whole process at its peak', ...runs.map((run) => shown(run.peak))],
  );
}

function wwwbasic() {
  const input = { programs: PROGRAMS.filter(({ name }) => name !== 'strings'), tries: TRIES };
  const results = repeated(turns, () => [job(ROOT, 'programs', input), job(ROOT, 'wwwbasic', input)]);
  printTable(
    ['program', 'ms', 'wwwbasic, ms'],
    ...input.programs.map(({ name }, index) => [
      name,
      ...[0, 1].map((who) => shown(median(results.map((turn) => turn[who][index])))),
    ]),
  );
}

async function page() {
  const { timePage } = await import('./page.js');
  const { frame, stop } = await timePage();
  printTable(['the page, flat out', 'worst ms'], ['Between frames', shown(frame)], ['RUN/STOP', shown(stop)]);
}

const PARTS = { programs: fivePrograms, workloads, memory, starting, growth, wwwbasic, page };
const chosen = positionals.length > 0 ? positionals : ['programs', 'workloads', 'memory'];

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

for (const name of chosen)
  if (!Object.hasOwn(PARTS, name)) refuse(`${name} is not one of ${Object.keys(PARTS).join(', ')}.`);
if (!Number.isInteger(turns) || turns < 1)
  refuse(`--turns must be a whole number from 1, not ${values.turns}.`);
for (const build of builds)
  if (!existsSync(join(build, 'dist/index.js')))
    refuse(`${build} has no dist/index.js. Run npm run build there.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
for (const name of chosen) await PARTS[name]();
