// Prints the tables of "The original's timing" in docs/speed.md, or each time of one case file.

import { listingOf } from '../benchmarks/programs.js';
import { aboutToRun } from '../setup/running.js';
import { runCommand } from './command.js';
import { percentOff, summarise, timesIn, TIMING_FILES } from './timing.js';

/** From RUN to READY on the real ROMs in VICE 3.10, as an NTSC machine at 1 MHz. */
const BENCHMARK_SECONDS = { sieve: 2972, mandelbrot: 7916, strings: 1541, queens: 1923, functions: 1861 };

const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

function printHeading(...titles: string[]) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

async function printSummaries() {
  printHeading('Recorded on the real ROMs in VICE 3.10', 'Times', 'Median error', 'Within 3%', 'Worst');
  for (const file of TIMING_FILES) {
    const { count, medianError, withinThreePercent, worstError } = summarise(await timesIn(file));
    printRow(`\`${file}\``, count, `${medianError}%`, withinThreePercent, `${worstError}%`);
  }
}

function printBenchmarks() {
  printHeading('Benchmark', 'Real seconds', 'Emulated seconds');
  for (const [name, real] of Object.entries(BENCHMARK_SECONDS)) {
    const c128 = aboutToRun(listingOf(name));
    if (c128.run({ maxSeconds: 2 * real }) === 'timeout' || c128.lastError)
      throw new Error(`${name} did not finish:\n${c128.screenText()}`);
    printRow(name, ...[real, c128.seconds].map((seconds) => Math.round(seconds).toLocaleString('en')));
  }
}

async function printEachTime(file: string) {
  const times = await timesIn(file);
  if (times.length === 0) throw new Error(`No case in ${file} asks "? seconds"`);
  times.sort((one, other) => Math.abs(percentOff(other)) - Math.abs(percentOff(one)));
  printHeading('Error', 'Real seconds', 'Emulated seconds', 'Case', 'Step');
  for (const time of times)
    printRow(`${percentOff(time).toFixed(1)}%`, time.real, time.ours, time.name, time.step);
}

await runCommand(async () => {
  const [file] = process.argv.slice(2);
  if (file) {
    await printEachTime(file);
  } else {
    await printSummaries();
    console.log();
    printBenchmarks();
  }
  return true;
});
