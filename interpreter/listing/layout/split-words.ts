import type { Row } from './decode.js';
import { isKeyword } from './shapes.js';

/** A name such as {DOWN} is matched so that its letters are not. */
const NAME_OR_WORD = /\{[^{}]*\}|[A-Z]+/g;

/** Enough of a row to hold the word at its end. */
const LONGEST_WORD = 40;

/** Tells from the rest of a file whether two rows were broken in the middle of a word. */
export class SplitWords {
  private counts: Map<string, number> | undefined;

  constructor(private readonly rows: readonly Row[]) {}

  /** True if the two halves make a word that stands elsewhere in the file, and neither half does. */
  liesBetween(above: string, below: string): boolean {
    const left = /[A-Z]+$/.exec(above.slice(-LONGEST_WORD).toUpperCase())?.[0];
    const right = /^[A-Z]+/.exec(below.toUpperCase())?.[0];
    if (!left || !right || isKeyword(left + right)) return false;
    return this.countOf(left + right) > 0 && !this.isWord(left) && !this.isWord(right);
  }

  /** A half is counted once for itself. Most single letters are variables, and no words. */
  private isWord(half: string): boolean {
    return half.length === 1 ? 'AI'.includes(half) : this.countOf(half) > 1;
  }

  private countOf(word: string): number {
    return (this.counts ??= this.countWords()).get(word) ?? 0;
  }

  private countWords(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { text } of this.rows)
      for (const [word] of text.toUpperCase().matchAll(NAME_OR_WORD))
        counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  }
}
