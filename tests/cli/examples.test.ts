// Follows docs/property-testing.md, with the examples and the code that `npm pack` puts in the package.

import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { temporaryFolders } from '../setup/folders.js';
import { ROOT } from '../setup/root.js';
import { watch } from './processes.js';
import { inPackage } from './workplace.js';

const manual = readFileSync(join(ROOT, 'docs/property-testing.md'), 'utf8');

const newFolder = temporaryFolders();
let project: string;

const read = (name: string) => readFileSync(join(project, name), 'utf8');
const node = (...args: string[]) => watch(process.execPath, args, { cwd: project }).ended;
const basic128 = (words: string) => node('node_modules/basic128/dist/cli.js', ...words.split(' '));

/** Packs the build that all the tests share. Without its scripts, npm does not build it again. */
function pack() {
  const folder = newFolder();
  const filter = (path: string) => path !== inPackage('dist/page');
  cpSync(inPackage('dist'), join(folder, 'dist'), { recursive: true, filter });
  cpSync(join(ROOT, 'docs'), join(folder, 'docs'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const name = execSync('npm pack --silent --offline --cache .npm', { cwd: folder, encoding: 'utf8' });
  execSync(`tar -xzf ${name.trim()}`, { cwd: folder });
  return join(folder, 'package');
}

beforeAll(() => {
  project = newFolder();
  const modules = join(project, 'node_modules');
  cpSync(pack(), join(modules, 'basic128'), { recursive: true });
  for (const name of ['vitest', 'fast-check'])
    symlinkSync(join(ROOT, 'node_modules', name), join(modules, name), 'junction');
  cpSync(join(modules, 'basic128/docs/examples'), project, { recursive: true });
});

describe('the game', () => {
  test('passes its tests, and without line 150 fails the property alone', async () => {
    mkdirSync(join(project, 'broken'));
    writeFileSync(join(project, 'broken/catch.bas'), read('catch.bas').replace(/^150 .*\n/m, ''));
    writeFileSync(join(project, 'broken/catch.test.mjs'), read('catch.test.mjs'));
    const oneWorker = ['--pool=threads', '--no-isolate', '--maxWorkers=1'];
    const { stdout } = await node('node_modules/vitest/vitest.mjs', 'run', '--reporter=json', ...oneWorker);
    const [whole, broken] = JSON.parse(stdout)
      .testResults.sort((one, other) => one.name.length - other.name.length)
      .map((file) => file.assertionResults);
    expect(whole.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed']);
    expect(broken.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'failed']);
    expect(broken[3].failureMessages[0]).toMatch(/Counterexample: \[\[{"right":true,"seconds":[\d.]+}\]\]/);
  });

  test('has the tests that the manual quotes', () => {
    const quoted = [...manual.matchAll(/```js\n((?:test|function)\b.*?)```/gs)];
    expect(quoted).toHaveLength(3);
    for (const [, code] of quoted) expect(read('catch.test.mjs')).toContain(code);
  });
});

describe('the tiny interpreter', () => {
  const compare = 'compare --dialect basic2 --only gosub';

  test('has a bug that the command in the manual finds, and shrinks to one sum', async () => {
    const call = `${compare} -- node tiny-basic.mjs {}`;
    const { status, stdout, stderr } = await basic128(call);
    expect(status, stderr).toBe(1);
    expect(manual).toContain(`$ npx basic128 ${call}\n`);
    expect(stdout).toMatch(/:\n\n {2}\d+ PRINT \w+-\w+[-+]\w+\n\n/);
  });

  test('agrees with ours once it is mended', async () => {
    const mended = read('tiny-basic.mjs').replace('value -= sum()', 'value -= operand()');
    writeFileSync(join(project, 'mended.mjs'), mended);
    const { status, stdout } = await basic128(`${compare} --count 5 -- node mended.mjs {}`);
    expect([status, stdout]).toEqual([0, '5 programs agree (BASIC 2.0, seed 1).\n']);
  });
});
