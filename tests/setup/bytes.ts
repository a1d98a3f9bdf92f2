/** One byte for each character. */
export const bytesOf = (text: string) => new Uint8Array(Buffer.from(text, 'latin1'));

export const codesOf = (text: string) => [...bytesOf(text)];

/** For snapshots and disk images, whose differences `toEqual` would take seconds to print. */
export const sameBytes = (one: Uint8Array, other: Uint8Array) => Buffer.compare(one, other) === 0;
