import { asDigits, wordsLike } from '../notation/look-alikes.js';
import type { Version } from '../versions.js';
import { type Clause, type Doubt, doubtIn, FAULT } from './clauses.js';

const Cost = {
  usedOnce: 5,
  setOnce: 3,
  likeAnother: 7,
  neverSet: 5,
  neverCounted: 8,
  spelledOnce: 4,
  misreadFunction: 20,
} as const;

/** A number comes first, so that the E of 1E3 is no name. */
const NAME = /[\d.]+(?:E[-+]?\d*)?|(fn)?([A-Z][A-Z\d]*)([$%]?)(\(?)/g;
const SETS_ALL = /^(?:input|read|get|dim|rreg|sshape|sprsav|def)/;
const SETS_FIRST = /^(?:let|for|mid\$\()?$/;

/** Their parameters, such as D0 and U8, are not names. */
export const DISK_STATEMENT =
  /^(?:[bd](?:load|save)|dverify|dopen|dclose|dclear|append|boot|run|directory|catalog|header|scratch|collect|copy|concat|rename|backup)/;

export interface NameUse {
  readonly index: number;
  readonly full: string;
  /** Equal for the names that BASIC takes as one. */
  readonly identity: string;
  readonly isSet: boolean;
}

export function namesIn({ code }: Clause): NameUse[] {
  if (DISK_STATEMENT.test(code)) return [];
  const setsAll = SETS_ALL.test(code);
  const uses: NameUse[] = [];
  for (const { 1: fn = '', 2: letters, 3: type, 4: bracket, index } of code.matchAll(NAME)) {
    if (letters === undefined) continue;
    const before = code.slice(0, index);
    const isSet = setsAll ? !before.includes('=') : SETS_FIRST.test(before);
    uses.push({
      index: index + fn.length,
      full: letters + type,
      identity: fn + letters.slice(0, 2) + type + bracket,
      isSet,
    });
  }
  return uses;
}

/** How often a program uses each name, and how. */
export class Names {
  private readonly counts = new Map<string, number>();

  constructor(private readonly version: Version) {}

  count(clauses: readonly Clause[], change: 1 | -1): void {
    for (const clause of clauses) {
      for (const [place, { full, identity, isSet }] of namesIn(clause).entries()) {
        const isCounter = place === 0 && clause.code.startsWith('for');
        for (const key of [
          identity,
          `spelled ${full}`,
          isSet && `set ${identity}`,
          isCounter && `for ${identity}`,
        ]) {
          if (key) this.counts.set(key, this.of(key) + change);
        }
      }
    }
  }

  /** The line must have been counted. */
  doubtsIn(clause: Clause): Doubt[] {
    return namesIn(clause).flatMap((use) => {
      const { index, full, identity } = use;
      if (this.version.reservedNames.includes(identity)) return [];
      const meant = this.of(`set ${identity}`) > 0 ? undefined : this.lookAlikeOf(use);
      const oddness = this.oddnessOf(use, clause) + (meant ? Cost.likeAnother : 0);
      // A variable that is never set is 0, on which authors rely. Only a function that is misread is a fault.
      const cost = meant && this.isKeyword(meant) ? Cost.misreadFunction : Math.min(oddness, FAULT - 1);
      const isInNumber = /\d/.test(clause.code.charAt(index - 1));
      const message =
        meant && !isInNumber ? `${full} is never set, and is probably a slip for ${meant}` : undefined;
      return cost > 0 ? [doubtIn(clause, index, full.length, cost, message)] : [];
    });
  }

  private oddnessOf({ full, identity }: NameUse, { code }: Clause): number {
    const isSet = this.of(`set ${identity}`) > 0;
    const uncounted = code.startsWith('next') && this.of(`for ${identity}`) === 0 ? Cost.neverCounted : 0;
    const unset = isSet ? 0 : Cost.neverSet;
    if (this.of(identity) === 1) return uncounted + unset + (isSet ? Cost.setOnce : Cost.usedOnce);
    return uncounted + unset + (this.of(`spelled ${full}`) === 1 ? Cost.spelledOnce : 0);
  }

  private of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  private isKeyword(word: string): boolean {
    const { all } = this.version.language.keywords;
    return all.includes(word) || all.includes(`${word}(`);
  }

  /** A number, a function or a name that is set, which looks like this one. A name in steady use is no slip. */
  private lookAlikeOf({ full, identity }: NameUse): string | undefined {
    if (/^(?:O|[OIL][\dO]+)$/.test(full) && identity === full.slice(0, 2)) return asDigits(full);
    const bracket = identity.endsWith('(') ? '(' : '';
    return wordsLike(full).find((word) => {
      if (bracket && this.isKeyword(word)) return true;
      const [, start, type] = /^([A-Z][A-Z\d]?)[A-Z\d]*([$%]?)$/.exec(word) ?? [];
      const isSet = this.of(`set ${start}${type}${bracket}`) > 0 && this.of(`spelled ${word}`) > 0;
      return isSet && full.length > 1 && this.of(identity) === 1;
    });
  }
}
