// `npm run bench`. docs/speed.md explains its figures.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '../browser/chromium.js';
import { timePage } from './page.js';
import { ANSWERS } from './programs.js';

const TRIES = 7;
const COMMAND_TRIES = 20;
const NAMES = Object.keys(ANSWERS);

const best = (time: () => number) => Math.min(...Array.from({ length: COMMAND_TRIES }, time));

const forEachProgram = (time: (name: string) => unknown) =>
  Object.fromEntries(NAMES.map((name) => [name, time(name)]));

function job(...args: string[]) {
  const flags = ['--expose-gc', '--import', 'tsx', 'tests/benchmarks/stopwatch.ts'];
  return JSON.parse(execFileSync(process.execPath, [...flags, ...args], { encoding: 'utf8' }));
}

function timeCommand(command: string, args: string[], mustPrint = '') {
  const start = performance.now();
  const printed = execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  if (!printed.includes(mustPrint)) throw new Error(`${command} ${args.join(' ')} printed ${printed}`);
  return performance.now() - start;
}

function printTable(...rows: string[][]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  console.log(`${rows.map((row) => row.map(padded).join('   ')).join('\n')}\n`);
}

const shown = (value: number | undefined, digits = 0) => (value ? value.toFixed(digits) : '-');
const ratio = (other: number | undefined, ours: number) => other && other / ours;

function geometricMean(values: (number | undefined)[]) {
  const known = values.filter((value) => value !== undefined);
  return known.reduce((product, value) => product * value, 1) ** (1 / known.length);
}

function comparePrograms() {
  const hasCbmbasic = !spawnSync('cbmbasic', ['tests/benchmarks/programs/queens.bas'], { stdio: 'ignore' })
    .error;
  const onCbmbasic = (name: string) =>
    timeCommand('cbmbasic', [`tests/benchmarks/programs/${name}.bas`], ` ${ANSWERS[name]}`);
  // A shared host has fast and slow spells, so everyone takes turns, and each is given its best.
  const turns = Array.from({ length: TRIES }, () => ({
    later: job('later'),
    wwwbasic: job('wwwbasic'),
    cbmbasic: forEachProgram((name) => (hasCbmbasic ? onCbmbasic(name) : undefined)),
    first: forEachProgram((name) => job('first', name)),
  }));
  const rows = NAMES.map((name) => {
    const bestOf = (who: string) => Math.min(...turns.map((turn) => turn[who][name])) || undefined;
    const [later, first, cbmbasic, wwwbasic] = ['later', 'first', 'cbmbasic', 'wwwbasic'].map(bestOf);
    const ratios = [ratio(cbmbasic, later), ratio(cbmbasic, first), ratio(wwwbasic, later)];
    return { name, times: [later, first, cbmbasic, wwwbasic], ratios };
  });
  const means = [0, 1, 2].map((column) => geometricMean(rows.map(({ ratios }) => ratios[column])));
  printTable(
    ['ms', 'ours', 'ours, cold', 'cbmbasic', 'wwwbasic', 'x cbmbasic', 'x cbmbasic, cold', 'x wwwbasic'],
    ...rows.map(({ name, times, ratios }) => [
      name,
      ...times.map((time) => shown(time)),
      ...ratios.map((each) => shown(each, 2)),
    ]),
    ['geometric mean', '', '', '', '', ...means.map((mean) => shown(mean, 2))],
  );
  if (!hasCbmbasic) console.log('cbmbasic is not on the PATH.\n');
}

function timeStarting() {
  const folder = mkdtempSync(join(tmpdir(), 'basic128-bench-'));
  const file = join(folder, 'one.bas');
  writeFileSync(file, '10 print 6*7\n');
  const bare = best(() => timeCommand(process.execPath, ['-e', '0']));
  const oneLine = best(() => timeCommand(process.execPath, ['dist/cli.js', 'run', file, '--screen'], ' 42'));
  rmSync(folder, { recursive: true });
  const [machine, listing] = [job('newMachine'), job('longListing')];
  printTable(
    ['starting', 'ms'],
    ['a new machine', shown(machine.usual, 2)],
    ['the first machine of a process', shown(machine.first, 1)],
    ['basic128 run of one line, over bare Node', shown(oneLine - bare)],
    ['loading 2,000 lines', shown(listing.load)],
    ['checking 2,000 lines', shown(listing.check)],
  );
}

function timeParsing() {
  const cpuTime = (work: string) =>
    Number(execFileSync(process.execPath, ['tests/benchmarks/parsing.mjs', work], { encoding: 'utf8' }));
  const median = (work: string) =>
    Array.from({ length: 3 }, () => cpuTime(work)).toSorted((one, other) => one - other)[1];
  printTable(
    ['parsing and running', 'CPU ms'],
    ["a game's first run", shown(median('game'))],
    ['1,000 generated programs', shown(median('generated'))],
  );
}

function timeGrowth() {
  const { short, long, fewStrings, manyStrings } = job('sizes');
  printTable(
    ['ns a statement', 'small', 'large', 'ratio'],
    ['23 lines and 5 variables; 2,000 and 500', shown(short), shown(long), shown(long / short, 2)],
    ['50 strings alive; 5,000', shown(fewStrings), shown(manyStrings), shown(manyStrings / fewStrings, 2)],
  );
  printTable(
    ['statements', 'ms', 'heap MB', 'peak process MB'],
    ...[10, 100].map((millions) => {
      const { milliseconds, megabytes, peak } = job('work', `${millions}e6`);
      return [`${millions} million`, shown(milliseconds), shown(megabytes, 1), shown(peak)];
    }),
  );
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
comparePrograms();
timeStarting();
timeParsing();
timeGrowth();
if (findChromium()) {
  const { frame, stop } = await timePage();
  printTable(['the page, flat out', 'worst ms'], ['between frames', shown(frame)], ['RUN/STOP', shown(stop)]);
}
