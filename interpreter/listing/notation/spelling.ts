import { Petscii } from '../../../machine/c128/petscii.js';
import { type Keywords, Token } from '../../commodore/text/tokens.js';
import { hexadecimal, petsciiToPetcat } from './petcat.js';

/** A line's text as it would be typed, but for the bytes at the offsets in `raw`. */
export function spell(text: Uint8Array, keywords: Keywords, raw?: ReadonlySet<number>): string {
  let spelling = '';
  let quoted = false;
  let part: 'code' | 'data' | 'remark' = 'code';
  for (let at = 0; at < text.length; at += 1) {
    const code = text[at];
    const isAtEdge = at === 0 || at === text.length - 1;
    if (raw?.has(at) || (code === Petscii.space && isAtEdge)) spelling += hexadecimal(code);
    else if (quoted || part !== 'code' || code < 0x80 || code === Petscii.pi) {
      spelling += petsciiToPetcat(code);
      if (code === Petscii.quote) quoted = !quoted;
      if (code === Petscii.colon && !quoted && part === 'data') part = 'code';
    } else {
      const keyword = keywords.keywordOf(code, text[at + 1]);
      spelling += keyword ? keyword.toLowerCase() : hexadecimal(code);
      if (keyword && keywords.isPrefix(code)) at += 1;
      if (code === Token.Rem) part = 'remark';
      if (code === Token.Data) part = 'data';
    }
  }
  return spelling;
}
