import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A file of tests/fixtures, unpacked if its name ends in .gz. */
export function readFixture(name: string): Buffer {
  const bytes = readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}
