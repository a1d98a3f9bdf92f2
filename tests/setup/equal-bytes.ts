import { expect } from 'vitest';
import { sameBytes } from './bytes.js';

/** `toEqual` takes seconds over a disk image or a snapshot. Whatever differs is still left to it. */
function equalBytes(one: unknown, other: unknown): true | undefined {
  if (!(one instanceof Uint8Array && other instanceof Uint8Array)) return undefined;
  return (one.constructor === other.constructor && sameBytes(one, other)) || undefined;
}

// This file is run before each test file, but a worker keeps its testers.
const ADDED = Symbol.for('basic128 equal bytes');
if (!(ADDED in globalThis)) expect.addEqualityTesters([equalBytes]);
Object.assign(globalThis, { [ADDED]: true });
