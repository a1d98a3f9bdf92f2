import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { serveSite } from '../browser/site.js';
import { ROOT } from './root.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder laid out as the installed package, with the built page in dist/page. */
    packageFolder: string;
    /** Where that page is served. */
    pageAddress: string;
  }
}

/** In a process of its own, because vitest's NODE_ENV would make it a development build. */
function viteBuild(root: string, outDir: string) {
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  return promisify(execFile)(
    process.execPath,
    [vite, 'build', root, '--outDir', outDir, '--logLevel', 'error'],
    {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
}

/** Builds the package and the page once, for all the tests of the command and the browser. */
export default async function buildPackage(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'basic128-package-'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const name of ['package.json', 'programs'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  await Promise.all([viteBuild('.', join(folder, 'dist')), viteBuild('web', join(folder, 'dist/page'))]);
  project.provide('packageFolder', folder);
  const site = await serveSite(folder, undefined, true);
  project.provide('pageAddress', site.address);
  return async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  };
}
