// What a name on the command line stands for: a file, a link, a folder, a pipe or a device.

import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { hasCode } from './failure.js';

export const Descriptor = { input: 0, output: 1, error: 2 } as const;

/** What is at the end of a name's links. A name that cannot be followed has nothing: using it will say why. */
function statsOf(path: string): fs.BigIntStats | undefined {
  return fs.existsSync(path) ? fs.statSync(path, { bigint: true }) : undefined;
}

function isSame(one: fs.BigIntStats | undefined, other: fs.BigIntStats | undefined): boolean {
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

function isLink(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** A `stream` is a pipe, a socket or a device. */
export function kindOf(path: string): 'missing' | 'file' | 'folder' | 'stream' {
  const stats = statsOf(path);
  if (!stats) return 'missing';
  if (stats.isFile()) return 'file';
  return stats.isDirectory() ? 'folder' : 'stream';
}

/**
 * Whether a name is a link to one of our open descriptors, as /dev/stdout is. Such a name must not be opened: a socket
 * would refuse, and a file would be read or written from its start.
 */
export function namesDescriptor(path: string, descriptor: number): boolean {
  const stats = statsOf(path);
  return stats !== undefined && isLink(path) && isSame(stats, fs.fstatSync(descriptor, { bigint: true }));
}

/** Whether a name is one that the shell has already opened for us, as with `<(command)`. Opening it never waits. */
export function isInherited(path: string): boolean {
  return /^\/(?:dev|proc\/self)\/fd\/\d+$/.test(path) || namesDescriptor(path, Descriptor.input);
}

/** The real name of the file that a write would change or make. It throws the system's error for a loop of links. */
export function followLinks(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    const namesNoFile = path === '' || path.endsWith('/') || path.endsWith(sep);
    if (namesNoFile || !hasCode(error, 'ENOENT')) throw error;
  }
  const folder = fs.realpathSync.native(dirname(path));
  if (!isLink(path)) return join(folder, basename(path));
  const target = fs.readlinkSync(path);
  // `join` would cancel a `..` against the name before it, which may itself be a link.
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

/** Whether two names, through whatever links, are one ordinary file, or will be once it is made. */
export function isSameFile(one: string, other: string): boolean {
  if (kindOf(one) !== 'missing') return kindOf(one) === 'file' && isSame(statsOf(one), statsOf(other));
  try {
    return followLinks(one) === followLinks(other);
  } catch {
    return false;
  }
}
