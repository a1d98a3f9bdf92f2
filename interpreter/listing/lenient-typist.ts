import { BRACED, type Run } from './escapes.js';
import { ListingError } from './listing.js';
import type { Notation } from './notation.js';
import { type Report, type TypedLine, Typist } from './typist.js';

const DOT = '.'.charCodeAt(0);

/** A character takes three keys at most, so a line of this length always fits in memory. */
const LONGEST_TEXT = 16_384;

/** Made once, since making an error costs far more than typing a key. */
const UNTYPABLE = new ListingError('this cannot be typed');

const SILENT: Report = {
  remark: () => undefined,
  fail: () => {
    throw UNTYPABLE;
  },
};

class LenientTypist extends Typist {
  protected override typeNext(): void {
    try {
      super.typeNext();
    } catch (thrown) {
      if (thrown !== UNTYPABLE) throw thrown;
      const end = this.at + (this.match(BRACED)?.length ?? 1);
      for (; this.at < end; this.at += 1) this.press(DOT);
    }
  }

  /** Whether a count is odd or even matters for quotes. */
  protected override repeat(run: Run): void {
    super.repeat({ ...run, count: Math.min(run.count, 2 + (run.count % 2)) });
  }
}

/** For highlighting: types dots in place of whatever cannot be typed, and cuts repeats and very long lines short. */
export function typeLeniently(text: string, notation: Notation): TypedLine & { readonly text: string } {
  const start = text.slice(0, LONGEST_TEXT);
  return { ...new LenientTypist(start, notation, SILENT).typeLine(), text: start };
}
