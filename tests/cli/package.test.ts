import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { subset } from 'semver';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import lock from '../../package-lock.json';
import manifest from '../../package.json';
import { ROOT } from '../setup/root.js';
import { watch } from './processes.js';
import { builtCommand, inPackage, workplaces } from './workplace.js';

const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');

const withFiles = workplaces();

/** Runs a CommonJS script in a project that has the package installed. */
async function inProject(script: string) {
  const { folder, path } = withFiles({ 'main.cjs': script });
  mkdirSync(path('node_modules'));
  symlinkSync(inPackage(), path('node_modules/basic128'), 'junction');
  const { stdout, stderr, status } = await watch(process.execPath, ['main.cjs'], { cwd: folder }).ended;
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const importsOf = (code: string) => ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
const isPackage = (name: string) => !/^(\.|node:)/.test(name);

describe('the package', () => {
  test.skipIf(process.platform === 'win32')('has a command that is executable after a build', () => {
    expect(statSync(builtCommand()).mode & 0o111).toBe(0o111);
  });

  test.each([
    ['is not built again by npx', 'exec', true, ''],
    ['is built by npx if it has no build', 'exec', false, 'built'],
    ['is built again by npm ci', 'ci', true, 'built'],
    ['is built again by npm pack', 'pack', true, 'built'],
  ])('%s', (_, command, hasBuild, output) => {
    const { folder, path } = withFiles({
      'package.json': '{ "type": "module" }',
      'is-built-for-npx.js': textOf(ROOT, 'is-built-for-npx.js'),
    });
    mkdirSync(path('dist'));
    if (hasBuild) writeFileSync(path('dist/cli.js'), '');
    const script = manifest.scripts.prepare.replace('npm run build', 'echo built');
    const env = { ...process.env, npm_command: command };
    expect(execSync(script, { cwd: folder, env, encoding: 'utf8' }).trim()).toBe(output);
  });

  test('gives require and import the same module', async () => {
    const script = `const { C128 } = require('basic128');
      const c128 = new C128();
      c128.type('print 6*7\\n');
      c128.run();
      import('basic128').then((imported) => console.log(JSON.stringify(
        [c128.screenText(), imported.C128 === C128, require.resolve('basic128/testing')])));`;
    expect(await inProject(script)).toEqual([
      expect.stringContaining(' 42'),
      true,
      expect.stringMatching(/testing\.js$/),
    ]);
  });

  test('exports its package.json and every listing', async () => {
    const listings = readdirSync(join(ROOT, 'programs'), { recursive: true, encoding: 'utf8' }).filter(
      (name) => name.endsWith('.bas'),
    );
    const script = `const read = (name) => require('fs').readFileSync(require.resolve('basic128/programs/' + name), 'utf8');
      console.log(JSON.stringify([require('basic128/package.json').version, ...${JSON.stringify(listings)}.map(read)]));`;
    expect(listings).toContain('dark-dungeon.bas');
    expect(await inProject(script)).toEqual([
      manifest.version,
      ...listings.map((name) => textOf(ROOT, 'programs', name)),
    ]);
  });

  test('has no dependencies, and its code imports only its peer', () => {
    const scripts = readdirSync(inPackage('dist')).filter((name) => name.endsWith('.js'));
    const imported = scripts.flatMap((name) => importsOf(textOf(inPackage('dist', name))));
    expect(JSON.parse(textOf(inPackage('package.json')))).not.toHaveProperty('dependencies');
    expect([...new Set(imported.filter(isPackage))]).toEqual(Object.keys(manifest.peerDependencies));
  });

  test('has types that import only its peer', () => {
    const entries = [manifest.exports['.'], manifest.exports['./testing']].map(({ types }) =>
      resolve(ROOT, types.replace('dist/types/', '').replace('.d.ts', '.ts')),
    );
    const { options } = ts.convertCompilerOptionsFromJson(
      { module: 'NodeNext', lib: ['ES2023'], types: [], strict: true, declaration: true, noCheck: true },
      ROOT,
    );
    const program = ts.createProgram(entries, options);
    const [reached, packages] = [new Set(entries), new Set()];
    for (const path of reached) {
      const source = program.getSourceFile(path) ?? program.getSourceFile(path.replace(/\.ts$/, '.d.ts'));
      if (!source) throw new Error(`${path} is missing`);
      let declarations = source.text;
      program.emit(source, (_name, text) => (declarations = text), undefined, true);
      for (const name of importsOf(declarations)) {
        if (isPackage(name)) packages.add(name);
        else reached.add(resolve(dirname(path), name.replace(/\.js$/, '.ts')));
      }
    }
    expect([...packages]).toEqual(Object.keys(manifest.peerDependencies));
  });

  test('loads the PNG library only for a picture', async () => {
    const { folder } = withFiles({ 'a.bas': '10 end' });
    // V8's coverage report lists each script that was loaded.
    const loadsEncoder = async (report: string, ...options: string[]) => {
      const env = { NODE_V8_COVERAGE: join(folder, report) };
      const args = [builtCommand(), 'run', 'a.bas', ...options];
      expect((await watch(process.execPath, args, { cwd: folder, env }).ended).status).toBe(0);
      const reports = readdirSync(env.NODE_V8_COVERAGE).map((name) => textOf(env.NODE_V8_COVERAGE, name));
      return reports.join().includes('PngEncoder');
    };
    expect([await loadsEncoder('plain'), await loadsEncoder('picture', '--png', 'a.png')]).toEqual([
      false,
      true,
    ]);
  });
});

test("every tool accepts the README's versions of Node", () => {
  const range = /with Node `(.*?)`/i.exec(textOf(ROOT, 'README.md'))?.[1] ?? '*';
  const refusing = Object.entries(lock.packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !subset(range, engines.node),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
});
