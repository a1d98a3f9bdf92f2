import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig, normalizePath, type Plugin } from 'vite';
import packageConfig from '../../vite.config.js';
import { ROOT } from './root.js';

const ENTRY = '\0core';
/** The generators stay out: they must share the tests' own copy of fast-check. */
const isCore = (path: string) => /^(machine|interpreter)\/(?!testing\/).*(?<!\.d)\.ts$/.test(path);

const files = ['machine', 'interpreter']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .map(normalizePath)
  .filter(isCore)
  .map((path) => normalizePath(join(ROOT, path)));

/** One file that exports each module of the core as `module0`, `module1` and so on. */
async function bundle(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'basic128-core-'));
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const exports = files.map((file, index) => `export * as module${index} from ${JSON.stringify(file)};`);
  const entry: Plugin = {
    name: 'core-entry',
    resolveId: (id) => (id === ENTRY ? id : undefined),
    load: (id) =>
      id === ENTRY
        ? [`import ${JSON.stringify(join(ROOT, 'interpreter/index.ts'))};`, ...exports].join('\n')
        : undefined,
  };
  await build(
    mergeConfig(packageConfig, {
      configFile: false,
      root: ROOT,
      logLevel: 'error',
      plugins: [entry],
      build: {
        outDir,
        sourcemap: true,
        lib: false,
        rolldownOptions: {
          input: ENTRY,
          preserveEntrySignatures: 'strict',
          output: { entryFileNames: 'core.mjs' },
        },
      },
    }),
  );
  return normalizePath(join(outDir, 'core.mjs'));
}

let bundling: Promise<string> | undefined;

/** Node loads this file itself, without vitest's transform. */
export const BUNDLE = /basic128-core-\w+\/core\.mjs$/;

/**
 * Serves the modules of machine/ and interpreter/ from one bundle, built as the package is.
 * Through vitest's own transform, BASIC runs three times slower.
 */
export function bundledCore(): Plugin {
  return {
    name: 'bundled-core',
    enforce: 'pre',
    async load(id) {
      const index = files.indexOf(id);
      if (index < 0) return undefined;
      const path = await (bundling ??= bundle());
      const names = Object.keys((await import(pathToFileURL(path).href))[`module${index}`]);
      return `import { module${index} } from ${JSON.stringify(path)}; export const { ${names} } = module${index};`;
    },
  };
}
