import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

test('the server gives the page and nothing else, and refuses a port that is busy or impossible', async () => {
  const { start } = withFiles();
  const server = start('--port', '0');
  try {
    const [address, port] = await server.until(/^http:\/\/127\.0\.0\.1:(\d+)\/(?=\n)/);
    const page = await (await fetch(`${address}?game=any`)).text();
    const script = await fetch(new URL(/src="(.*?\.js)"/.exec(page)?.[1] ?? '', address));
    expect(script.headers.get('content-type')).toContain('text/javascript');
    for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/assets/', '/%']) {
      const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
      expect(response.resume().statusCode).toBe(404);
    }
    for (const [refused, cause] of [
      [port, 'in use'],
      ['70000', '--port must be'],
    ]) {
      const stderr = expect.stringMatching(`^.*${cause}.*\n$`);
      expect(await start('--port', refused).ended).toEqual({ status: 2, stdout: '', stderr });
    }
  } finally {
    server.child.kill();
  }
});
