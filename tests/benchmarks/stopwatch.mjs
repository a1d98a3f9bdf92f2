// What is timed. Each job has a process of its own, which reads `{ build, job, ...input }` as JSON and prints its result.
// It is plain JavaScript, to keep a loader out of the times.

import { Buffer } from 'node:buffer';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { pathToFileURL } from 'node:url';

const { build, job, ...input } = JSON.parse(Buffer.concat(await process.stdin.toArray()).toString());

const beforeImport = performance.now();
const { C128, check } = await import(pathToFileURL(join(build, 'dist/index.js')).href);

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const best = (tries, time) => Math.min(...Array.from({ length: tries }, time));

/** From switching on to the end of the program, or to its question after the last reply. */
function run(listing, { mode, replies = [], maxSeconds = 1e7 } = {}) {
  const c128 = new C128({ mode });
  c128.load(listing);
  for (const keys of ['run', ...replies]) {
    c128.type(`${keys}\n`);
    c128.run({ maxSeconds });
  }
  return c128;
}

function expectEnd(c128, state, answer) {
  const isRight = answer === undefined || c128.screenText().includes(` ${answer} `);
  if (c128.state !== state || c128.lastError || !isRight) throw new Error(c128.screenText());
}

function timeProgram({ listing, answer }, mode) {
  let c128;
  const milliseconds = timed(() => (c128 = run(listing, { mode })));
  expectEnd(c128, 'ready', answer);
  return milliseconds;
}

function timeOnWwwbasic({ listing, answer }) {
  const { console } = globalThis;
  const { Basic } = createRequire(import.meta.url)('wwwbasic');
  const printed = [];
  globalThis.console = { log: (line) => printed.push(line) };
  const milliseconds = timed(() => Basic(`DEFDBL A-Z\n${listing}`));
  globalThis.console = console;
  if (Number(printed[0]) !== answer) throw new Error(`wwwbasic printed ${printed}, not ${answer}`);
  return milliseconds;
}

function playGame(listing, dungeon) {
  const c128 = run(listing, { replies: [dungeon, '', '1', 'ann', 'e', 's', 'w'], maxSeconds: 600 });
  if (c128.lastError || !c128.screenText().includes('YOUR MOVE?')) throw new Error(c128.screenText());
}

function playGames(listing, first, count) {
  for (let dungeon = first; dungeon < first + count; dungeon++) playGame(listing, dungeon);
}

function runGenerated(listings) {
  for (const listing of listings) run(listing, { maxSeconds: 600 });
}

function megabytesInUse() {
  // The second collection waits for the first to free the machines' memories.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const JOBS = {
  programs({ programs, mode, tries }) {
    return programs.map((program) => best(tries, () => timeProgram(program, mode)));
  },
  wwwbasic: ({ programs, tries }) => programs.map((program) => best(tries, () => timeOnWwwbasic(program))),
  firstGame({ game }) {
    playGame(game, 1);
    return performance.now() - beforeImport;
  },
  shortGames({ game, warmUp, count }) {
    playGames(game, 1, warmUp);
    return timed(() => playGames(game, 1 + warmUp, count)) / count;
  },
  generated: ({ listings }) => timed(() => runGenerated(listings)) / listings.length,
  memory: ({ game, batches }) =>
    batches.map((listings, index) => {
      runGenerated(listings);
      playGames(game, 1 + 10 * index, 10);
      return megabytesInUse();
    }),
  newMachine() {
    const times = Array.from({ length: 201 }, () => timed(() => new C128()));
    return { first: times[0], usual: times.toSorted((one, other) => one - other)[100] };
  },
  longListing: ({ listing }) => ({
    load: timed(() => new C128().load(listing)),
    check: timed(() => check(listing)),
  }),
  longRun({ listing }) {
    const milliseconds = timeProgram({ listing });
    return { milliseconds, megabytes: megabytesInUse(), peak: process.resourceUsage().maxRSS / 1024 };
  },
};

process.stdout.write(JSON.stringify(JOBS[job](input)));
