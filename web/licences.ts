// Writes the licence notices of a build. Vite's own `build.license` leaves out what workers bundle, and gives the
// development server nothing to serve.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type ResolvedConfig } from 'vite';

const FILE_NAME = 'licences.txt';
const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;
/** It makes a browser read UTF-8, whatever the host says of a text file. */
const BYTE_ORDER_MARK = '\ufeff';

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const heading = `${name} ${version}`;
  return `${heading}\n${'='.repeat(heading.length)}\n\n${texts.join('\n\n')}\n`;
}

function noticesOf(folders: ReadonlySet<string>): string {
  const title = 'The licences of basic128 and of the packages that are bundled with it.\n';
  return BYTE_ORDER_MARK + [title, ...[OWN_FOLDER, ...[...folders].sort()].map(noticeOf)].join('\n\n');
}

/** Only a build knows what it bundles, so the development server makes one in memory. */
async function buildNotices({ root, configFile }: ResolvedConfig): Promise<string | Uint8Array> {
  const result = await build({ root, configFile, logLevel: 'error', build: { write: false, minify: false } });
  const files = [result].flat().flatMap((part) => ('output' in part ? part.output : []));
  const notices = files.find(({ fileName }) => fileName === FILE_NAME);
  if (notices?.type !== 'asset') throw new Error(`The build made no ${FILE_NAME}`);
  return notices.source;
}

/** `collect` goes in the main build and in each worker's. `write` goes in the main build, after it. */
export function licences(): { collect: Plugin; write: Plugin } {
  const folders = new Set<string>();
  const collect: Plugin = {
    name: 'basic128-collect-licences',
    generateBundle(_options, bundle): void {
      for (const id of Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : [],
      )) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/').replace('\0', ''))?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    name: 'basic128-write-licences',
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: noticesOf(folders) });
    },
    configureServer({ config, middlewares }): void {
      let notices: Promise<string | Uint8Array> | undefined;
      middlewares.use(`/${FILE_NAME}`, (_request, response, next) => {
        notices ??= buildNotices(config);
        notices.then(
          (text) => response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(text),
          next,
        );
      });
    },
  };
  return { collect, write };
}
