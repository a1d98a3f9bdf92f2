// Pipes and devices. Node runs a signal's handler only between tasks, and cannot exit while one of its threads waits for
// a pipe. So a write never blocks: it tries again after a pause.

import * as fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { Failure, hasCode } from './failure.js';
import { Descriptor, namesDescriptor } from './paths.js';

const PAUSE_MILLISECONDS = 5;

/** The process that gave us a descriptor may have made it non-blocking. */
function readSome(file: number, space: Uint8Array): number {
  for (;;) {
    try {
      return fs.readSync(file, space);
    } catch (error) {
      if (!hasCode(error, 'EAGAIN')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
    }
  }
}

export function readAtMost(file: number, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit);
  let length = 0;
  let count: number;
  do length += count = readSome(file, bytes.subarray(length));
  while (count > 0 && length < limit);
  return bytes.slice(0, length);
}

async function retryOn<Result>(code: string, action: () => Result): Promise<Result> {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (!hasCode(error, code)) throw error;
      await sleep(PAUSE_MILLISECONDS);
    }
  }
}

/** A named pipe cannot be opened until it has a reader. */
async function openToWrite(path: string): Promise<number> {
  const { O_WRONLY, O_NONBLOCK, O_NOCTTY } = fs.constants;
  const open = (): number => fs.openSync(path, O_WRONLY | O_NONBLOCK | O_NOCTTY);
  return fs.statSync(path).isFIFO() ? retryOn('ENXIO', open) : open();
}

function refuseTerminal(file: number, path: string): void {
  if (isatty(file)) throw new Failure('cannot write it: it is a terminal, and the output is not text', path);
}

async function writeAll(file: number, bytes: Uint8Array): Promise<void> {
  try {
    for (let done = 0; done < bytes.length;)
      done += await retryOn('EAGAIN', () => fs.writeSync(file, bytes, done));
  } catch (error) {
    // A reader may leave early, as `head` does.
    if (!hasCode(error, 'EPIPE')) throw error;
  }
}

export async function writeToStream(path: string, bytes: Uint8Array): Promise<void> {
  const standard = [Descriptor.output, Descriptor.error].find((file) => namesDescriptor(path, file));
  if (standard !== undefined) {
    refuseTerminal(standard, path);
    (standard === Descriptor.output ? process.stdout : process.stderr).write(bytes);
    return;
  }
  const file = await openToWrite(path);
  try {
    refuseTerminal(file, path);
    await writeAll(file, bytes);
  } finally {
    fs.closeSync(file);
  }
}
