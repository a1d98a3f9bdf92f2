import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A file of tests/fixtures, unpacked if it is a .gz. */
export function readFixture(name: string) {
  const bytes = readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}
