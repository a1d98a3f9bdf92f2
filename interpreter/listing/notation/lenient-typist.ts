import { ListingError } from '../listing.js';
import { BRACED, type Run } from './escapes.js';
import type { Notation } from './index.js';
import { MOST_KEYS, type Report, type TypedLine, Typist } from './typist.js';

/** Typed in place of what cannot be typed. It is part of no keyword, name or number. */
export const PLACEHOLDER = '!'.charCodeAt(0);

/** A character takes three keys at most, so a line of this length always fits in memory. */
const LONGEST_TEXT = 16_384;

/** Made once, since making an error costs far more than typing a key. */
const UNTYPABLE = new ListingError('this cannot be typed');

/** A report that lets the typist carry on after a fault. */
export interface LenientReport extends Pick<Report, 'remark'> {
  fail(offset: number, cause: string): void;
}

class LenientTypist extends Typist {
  constructor(text: string, notation: Notation, { remark, fail }: LenientReport) {
    super(text, notation, {
      remark,
      fail: (offset, cause) => {
        fail(offset, cause);
        throw UNTYPABLE;
      },
    });
  }

  protected override typeNext(): void {
    try {
      super.typeNext();
    } catch (thrown) {
      if (thrown !== UNTYPABLE) throw thrown;
      if (this.keys.length === MOST_KEYS) this.at = this.text.length;
      else this.skipUntypable();
    }
  }

  /** An unclosed brace must not swallow the quote that ends its string. */
  protected get untypable(): string {
    const name = this.match(BRACED);
    return name && !name.includes('"') ? name : (this.match(/./suy) ?? ' ');
  }

  protected skipUntypable(): void {
    this.press(PLACEHOLDER);
    this.at += this.untypable.length;
  }
}

class HastyTypist extends LenientTypist {
  /** One key for each character, so that an unknown name is not coloured as a control code. */
  protected override skipUntypable(): void {
    for (const end = this.at + this.untypable.length; this.at < end; this.at += 1) this.press(PLACEHOLDER);
  }

  /** Whether a count is odd or even matters for quotes. */
  protected override repeat(run: Run): void {
    super.repeat({ ...run, count: Math.min(run.count, 2 + (run.count % 2)) });
  }
}

/** Reports whatever cannot be typed, and carries on. */
export function typeTolerantly(text: string, notation: Notation, report: LenientReport): TypedLine {
  return new LenientTypist(text, notation, report).typeLine();
}

/** For a quick look at a line, as in highlighting: reports nothing, and cuts repeats and very long lines short. */
export function typeLeniently(text: string, notation: Notation): TypedLine & { readonly text: string } {
  const start = text.slice(0, LONGEST_TEXT);
  const ignore = (): void => undefined;
  return { ...new HastyTypist(start, notation, { remark: ignore, fail: ignore }).typeLine(), text: start };
}
