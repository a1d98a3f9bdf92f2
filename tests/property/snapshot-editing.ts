// Takes a snapshot apart and seals it again, from the layout in docs/snapshots.md alone.

export type Path = readonly string[];
type Tree = Record<string, unknown>;

export function opened(snapshot: Uint8Array) {
  const bytes = Buffer.from(snapshot);
  const end = 20 + bytes.readUInt32LE(16);
  return { data: JSON.parse(bytes.toString('latin1', 20, end)), arrays: bytes.subarray(end) };
}

export function sealed(text: string, arrays: Uint8Array = new Uint8Array(), textLength = text.length) {
  const bytes = Buffer.concat([
    Buffer.from('B128SNAP'),
    Buffer.alloc(12),
    Buffer.from(text, 'latin1'),
    arrays,
  ]);
  bytes.writeUInt32LE(1, 8);
  bytes.writeUInt32LE(textLength, 16);
  let hash = 0x811c9dc5;
  for (let at = 16; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  bytes.writeUInt32LE(hash >>> 0, 12);
  return bytes;
}

/** Every field at every depth, but only the ends of a long list. */
export function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const names = Object.keys(value);
  const chosen = Array.isArray(value) && names.length > 4 ? [names[0], ...names.slice(-1)] : names;
  return chosen.flatMap((name) => [[...path, name], ...pathsIn((value as Tree)[name], [...path, name])]);
}

export const valueAt = (data: unknown, path: Path) => path.reduce((tree, name) => (tree as Tree)[name], data);

/** Undefined takes the field out. */
export function edited(snapshot: Uint8Array, path: Path, value: unknown) {
  const { data, arrays } = opened(snapshot);
  (valueAt(data, path.slice(0, -1)) as Tree)[path[path.length - 1]] = value;
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return sealed(JSON.stringify(data).replace(/[^ -~]/g, escape), arrays);
}
