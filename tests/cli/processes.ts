import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** Node reads extra certificates as it starts, which can take longer than the rest of its start. The command needs none. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** A process, with what it has printed so far. */
export function watch(program: string, args: string[], options: SpawnOptions) {
  const child = spawn(program, args, { env: ENVIRONMENT, ...options, stdio: 'pipe' });
  const printed = { stdout: '', stderr: '' };
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  async function until(pattern: RegExp) {
    while (!pattern.test(printed.stdout)) {
      const early = await Promise.race([ended, once(child.stdout, 'data').then(() => undefined)]);
      if (early && !pattern.test(printed.stdout)) throw new Error(`It ended early: ${JSON.stringify(early)}`);
    }
    return pattern.exec(printed.stdout) ?? [];
  }
  return { child, ended, until };
}

/** The `script` of util-linux lends a command a pseudo-terminal. With CI set, its tests fail without it. */
export const canLendTerminal = spawnSync('script', ['--version']).status === 0 || Boolean(process.env.CI);
