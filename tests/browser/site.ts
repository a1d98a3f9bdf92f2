import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';

/** A page of the same origin that does nothing. */
export const EMPTY_PAGE = '/empty.html';

export interface Site {
  address: string;
  /** What is served at the top of the host. */
  root: string;
  close(): Promise<void>;
}

/** Serves a copy of a package's built page on loopback, under a folder that the build was not told of. */
export async function serveSite(
  packageFolder: string,
  path = 'some/folder/',
  isCached = false,
): Promise<Site> {
  const root = mkdtempSync(join(tmpdir(), 'basic128-site-'));
  cpSync(join(packageFolder, 'dist/page'), join(root, path), { recursive: true });
  writeFileSync(join(root, EMPTY_PAGE), '');
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: root },
    preview: { host: '127.0.0.1', port: 0, headers: isCached ? { 'Cache-Control': 'max-age=3600' } : {} },
  });
  return {
    address: `${server.resolvedUrls?.local[0]}${path}`,
    root,
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
