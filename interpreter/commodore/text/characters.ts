import { Petscii } from '../../../machine/c128/petscii.js';

export function isDigit(code: number): boolean {
  return code >= Petscii.zero && code <= Petscii.nine;
}

/** A byte string holds one PETSCII code in each character; capitals, digits and signs read as in ASCII. */
export function toByteString(bytes: ArrayLike<number>): string {
  let text = '';
  for (let index = 0; index < bytes.length; index += 1) text += String.fromCharCode(bytes[index]);
  return text;
}

/** For a part of one bank. The string is made in one piece, so it is quick to look up in a map. */
export function byteStringAt(bytes: Uint8Array, start: number, end: number): string {
  const codes = new Array<number>(end - start);
  for (let at = start; at < end; at += 1) codes[at - start] = bytes[at];
  return String.fromCharCode.apply(undefined, codes);
}

export function fromByteString(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}
