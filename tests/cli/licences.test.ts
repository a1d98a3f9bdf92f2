import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { describe, expect, test } from 'vitest';
import { licences } from '../../web/licences.js';
import { ROOT } from '../setup/root.js';
import { inPackage, workplaces } from './workplace.js';

const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');

const withFiles = workplaces();

function expectLicences(notices: string, packages: string[]) {
  expect(notices).toContain(textOf(ROOT, 'LICENSE').trim());
  for (const name of packages) {
    const folder = join(ROOT, 'node_modules', name);
    const [file] = readdirSync(folder).filter((entry) => /^license/i.test(entry));
    expect(notices).toContain(`\n${name} ${JSON.parse(textOf(folder, 'package.json')).version}\n`);
    expect(notices).toContain(textOf(folder, file).trim());
  }
}

describe('the licence notices', () => {
  test('of the library and the command hold what those bundle', () => {
    const notices = textOf(inPackage('dist/licences.txt'));
    expectLicences(notices, ['fast-png', 'fflate', 'iobuffer']);
    expect(notices).not.toContain('@xterm');
  });

  test('of the page are linked from its menu, served as text, and kept for offline use', async () => {
    const server = withFiles().start('--port', '0');
    try {
      const [address] = await server.until(/^http:.*(?=\n)/);
      const get = (path: string) => fetch(new URL(path, address));
      const [, link] = /<dialog id="menu".*<a\s+href="(.*?)"/s.exec(await (await get('')).text()) ?? [];
      const response = await get(link);
      expect(response.headers.get('content-type')).toBe('text/plain; charset=utf-8');
      const packages = ['@xterm/xterm', '@xterm/addon-fit', '@codemirror/view', 'style-mod', 'idb'];
      expectLicences(await response.text(), packages);
      expect(await (await get('service-worker.js')).text()).toContain('"licences.txt"');
    } finally {
      server.child.kill();
    }
  });

  /** A page whose worker alone uses a package. */
  function smallSite(packageFiles: Record<string, string>) {
    const files = Object.entries({
      'package.json': '{ "name": "@some/part", "version": "1.2.3", "type": "module" }',
      'index.js': 'console.log(1);',
      ...packageFiles,
    }).map(([name, text]) => [`node_modules/@some/part/${name}`, text]);
    return withFiles({
      ...Object.fromEntries(files),
      'index.html': '<script type="module" src="./main.js"></script>',
      'main.js': "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });",
      'worker.js': "import '@some/part';",
      'vite.config.mjs': `import { licences } from ${JSON.stringify(join(ROOT, 'web/licences.ts'))};
        const { collect, write } = licences();
        export default { plugins: [collect, write], worker: { plugins: () => [collect] } };`,
    }).folder;
  }

  test('hold what only a worker bundles, on the development server too', async () => {
    const server = await createServer({
      root: smallSite({ LICENSE: 'Copyright © somebody' }),
      logLevel: 'error',
      optimizeDeps: { noDiscovery: true },
      server: { host: '127.0.0.1', port: 0 },
    });
    try {
      const response = await fetch(`${(await server.listen()).resolvedUrls?.local[0]}licences.txt`);
      expect(await response.text()).toMatch(/@some\/part 1\.2\.3\n=+\n\nCopyright © somebody/);
    } finally {
      await server.close();
    }
  });

  test('cannot leave out a package: one with no licence file fails the build', async () => {
    const { collect, write } = licences();
    const config = { plugins: [collect, write], worker: { plugins: () => [collect] } };
    await expect(
      build({ root: smallSite({}), configFile: false, logLevel: 'silent', ...config }),
    ).rejects.toThrow('@some/part is bundled, but has no licence file');
  });
});
