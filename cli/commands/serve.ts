import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Call, wrongCall } from '../call.js';
import { Failure, Status, systemReason } from '../failure.js';
import { print, tell } from '../output.js';

const LOOPBACK = '127.0.0.1';
/** A browser keeps a page's storage by its port, so the same one is tried first every time. */
const USUAL_PORT = 8128;
const ANY_PORT = 0;
const HIGHEST_PORT = 65535;

/** The build puts the page beside this module. */
const PAGE_FOLDER = join(fileURLToPath(import.meta.url), '../page');

const MEDIA_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Every file of a folder by its address. A request only looks in this table, so it can reach nothing else. */
function filesIn(folder: string, address: string): [string, Buffer][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
    const path = join(folder, entry.name);
    const own = `${address}/${encodeURI(entry.name)}`;
    if (entry.isDirectory()) return filesIn(path, own);
    return entry.isFile() ? [[own, readFileSync(path)]] : [];
  });
}

function answerFrom(files: ReadonlyMap<string, Buffer>): RequestListener {
  return ({ method, url = '/' }, response) => {
    const address = url.split('?')[0].replace(/\/$/, '/index.html');
    const body = files.get(address);
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (!body) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    const headers = {
      'Content-Type': MEDIA_TYPES[extname(address)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    };
    return response.writeHead(200, headers).end(body);
  };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new Failure(`cannot serve on port ${port}: ${systemReason(error) ?? error}`);
  });
}

async function listenAnywhere(server: Server): Promise<void> {
  await listen(server, USUAL_PORT).catch(() => {
    tell(`basic128: port ${USUAL_PORT} is busy, so the page is on another`);
    return listen(server, ANY_PORT);
  });
}

function portNumber(given: string): number {
  if (/^\d+$/.test(given) && Number(given) <= HIGHEST_PORT) return Number(given);
  return wrongCall(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not "${given}"`);
}

export default async function serve({ options }: Call): Promise<Status> {
  if (!existsSync(PAGE_FOLDER)) throw new Failure('the page has not been built: run npm run build');
  const server = createServer(answerFrom(new Map(filesIn(PAGE_FOLDER, ''))));
  await (options.port === undefined ? listenAnywhere(server) : listen(server, portNumber(options.port)));
  print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  if (process.stderr.isTTY) tell('Open that address in a browser. Ctrl+C stops the server.');
  return Status.success;
}
