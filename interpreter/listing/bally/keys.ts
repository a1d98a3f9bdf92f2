import { Code, codeOf } from '../../../machine/astrocade/characters.js';
import { ListingError } from '../listing.js';
import { inQuotes } from '../quoting.js';
import { BRACED, unescaped } from './escapes.js';

const KEY = new RegExp(`${BRACED.source}|\\r\\n|.`, 'gsu');

function codeFor(key: string): number | undefined {
  if (/^(?:[\r\n]|\{return\})/i.test(key)) return Code.go;
  if (/^\{del\}/i.test(key)) return Code.erase;
  return BRACED.test(key) ? unescaped(key) : codeOf(key);
}

/** Keystrokes such as `2{return}`. Here `{return}` is the GO key, as on a Commodore, and so is a line break. */
export function readKeys(text: string): Uint8Array {
  return Uint8Array.from(text.match(KEY) ?? [], (key) => {
    const code = codeFor(key);
    if (code === undefined) throw new ListingError(`an Astrocade has no key for ${inQuotes(key)}`);
    return code;
  });
}
