// The work in which parsing counts most. It prints the milliseconds of CPU time, from the import of the built package
// to the end: `node parsing.mjs game`, or `node parsing.mjs generated`. Plain JavaScript keeps a loader out of the time.

import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

async function generatedPrograms() {
  const { sample } = await import('fast-check');
  const { programs } = await import('../../dist/testing.js');
  return sample(programs(), { numRuns: 1000, seed: 128 });
}

const isGame = process.argv[2] === 'game';
const listings = isGame
  ? [readFileSync(new URL('../../programs/dark-dungeon.bas', import.meta.url), 'utf8')]
  : await generatedPrograms();
const replies = isGame ? ['1\n', '\n', 'n\n', 'e\n', 's\n', 'w\n'] : [];

const start = process.cpuUsage();
const { C128 } = await import('../../dist/index.js');
for (const listing of listings) {
  const c128 = new C128();
  c128.load(listing);
  c128.type('run\n');
  c128.run({ maxSeconds: 600 });
  for (const reply of replies) {
    c128.type(reply);
    c128.run({ maxSeconds: 60 });
  }
}
const { user, system } = process.cpuUsage(start);
process.stdout.write(`${(user + system) / 1000}\n`);
