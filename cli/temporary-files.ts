// A file is written under a temporary name and then renamed. A process that is killed between the two leaves the
// temporary file behind, so its name says which process made it, and a later write removes it.

import { createHash, randomUUID } from 'node:crypto';
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hasCode } from './failure.js';

/** Version 0.1.0 wrote the UUID alone. */
const NAME = /^\.basic128-(?:(?<host>[\da-f]{8})-(?<pid>\d+)-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** No write takes this long. It decides when the writer was on another computer, or its process number is in use again. */
const LONGEST_WRITE_MILLISECONDS = 10 * 60 * 1000;

/** A process number means something only on its own computer, and a folder may be shared. */
const thisHost = (): string => createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

export function temporaryFileIn(folder: string): string {
  return join(folder, `.basic128-${thisHost()}-${process.pid}-${randomUUID()}`);
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

function isAbandoned(folder: string, name: string): boolean {
  const writer = NAME.exec(name)?.groups;
  if (!writer) return false;
  const stats = lstatSync(join(folder, name));
  if (!stats.isFile() || stats.uid !== (process.geteuid?.() ?? stats.uid)) return false;
  if (Date.now() - stats.mtimeMs > LONGEST_WRITE_MILLISECONDS) return true;
  return writer.host === thisHost() && hasEnded(Number(writer.pid));
}

function ifPossible(action: () => void): void {
  try {
    action();
  } catch {
    // The folder may be unreadable, or another process may have removed the file first. Neither should stop a write.
  }
}

export function removeAbandonedFiles(folder: string): void {
  ifPossible(() => {
    for (const name of readdirSync(folder))
      ifPossible(() => isAbandoned(folder, name) && rmSync(join(folder, name)));
  });
}
