// One class for each kind of expression in a grammar.

/** A stretch of text that a rule matched. */
export interface Match {
  /** The rule's name; `Flow_If` for the case `-- If` of Flow; or `*`, `+` or `?` for a repetition. */
  readonly rule: string;
  readonly start: number;
  readonly end: number;
  /** The rules and repetitions in its body. Literal text is left out, and a lexical rule has none. */
  readonly parts: readonly Match[];
}

export const FAILED = -1;

/** Stands for the next character when there is none. Texts are of bytes and a few placeholders, which are all lower. */
const END_OF_TEXT = 0x110;
const SPACE = 0x20;

/** The ways in which a pattern might match at a character, as a set: by reading it, or without reading anything. */
const enum Outlook {
  fails = 0,
  reads = 1,
  passes = 2,
}

export interface Pattern {
  /** Gives the offset after the match, or FAILED. Except inside a word, it adds to `parts`, even if it then fails. */
  match(text: string, at: number, parts?: Match[]): number;
  outlook(code: number): Outlook;
}

/** Spaces are skipped wherever parts are collected, which is everywhere but inside a word. */
function skipSpaces(text: string, from: number, parts?: Match[]): number {
  let at = from;
  if (parts) while (codeAt(text, at) === SPACE) at += 1;
  return at;
}

function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : END_OF_TEXT;
}

/** As `match`, but a failure leaves no parts behind. */
function attempt(pattern: Pattern, text: string, at: number, parts?: Match[]): number {
  if (!parts) return pattern.match(text, at);
  const count = parts.length;
  const end = pattern.match(text, at, parts);
  if (end === FAILED) while (parts.length > count) parts.pop();
  return end;
}

const NO_PARTS: readonly Match[] = [];

/** All the rules of a match push on one stack, since an array for each would grow far beyond its few parts. */
function takeFrom(stack: Match[], first: number): readonly Match[] {
  if (stack.length === first) return NO_PARTS;
  const parts = new Array<Match>(stack.length - first);
  while (stack.length > first) parts[stack.length - first - 1] = stack.pop() as Match;
  return parts;
}

export class Literal implements Pattern {
  constructor(private readonly characters: string) {}

  match(text: string, at: number, parts?: Match[]): number {
    const start = skipSpaces(text, at, parts);
    return text.startsWith(this.characters, start) ? start + this.characters.length : FAILED;
  }

  outlook(code: number): Outlook {
    if (this.characters === '') return Outlook.passes;
    return this.characters.charCodeAt(0) === code ? Outlook.reads : Outlook.fails;
  }
}

export class Range implements Pattern {
  constructor(
    private readonly lowest: number,
    private readonly highest: number,
  ) {}

  match(text: string, at: number, parts?: Match[]): number {
    const start = skipSpaces(text, at, parts);
    return this.outlook(codeAt(text, start)) === Outlook.reads ? start + 1 : FAILED;
  }

  outlook(code: number): Outlook {
    return code >= this.lowest && code <= this.highest ? Outlook.reads : Outlook.fails;
  }
}

export const ANY: Pattern = {
  match: (text, at) => (at < text.length ? at + 1 : FAILED),
  outlook: (code) => (code === END_OF_TEXT ? Outlook.fails : Outlook.reads),
};

export const END: Pattern = {
  match: (text, at) => (at < text.length ? FAILED : at),
  outlook: (code) => (code === END_OF_TEXT ? Outlook.passes : Outlook.fails),
};

export class Sequence implements Pattern {
  constructor(private readonly steps: readonly Pattern[]) {}

  match(text: string, from: number, parts?: Match[]): number {
    const { steps } = this;
    let at = from;
    for (let step = 0; step < steps.length && at !== FAILED; step++) at = steps[step].match(text, at, parts);
    return at;
  }

  outlook(code: number): Outlook {
    let reads = Outlook.fails;
    for (const step of this.steps) {
      const outlook = step.outlook(code);
      reads |= outlook & Outlook.reads;
      if ((outlook & Outlook.passes) === 0) return reads;
    }
    return reads | Outlook.passes;
  }
}

/** The first alternative that matches. Only those that the next character allows are tried. */
export class Choice implements Pattern {
  private readonly byCode: (readonly Pattern[] | undefined)[] = [];

  constructor(private readonly alternatives: readonly Pattern[]) {}

  match(text: string, at: number, parts?: Match[]): number {
    const candidates = this.candidatesAt(codeAt(text, skipSpaces(text, at, parts)));
    if (candidates.length === 1) return candidates[0].match(text, at, parts);
    let end = FAILED;
    for (let index = 0; index < candidates.length && end === FAILED; index++)
      end = attempt(candidates[index], text, at, parts);
    return end;
  }

  outlook(code: number): Outlook {
    return this.candidatesAt(code).reduce((all, candidate) => all | candidate.outlook(code), Outlook.fails);
  }

  private candidatesAt(code: number): readonly Pattern[] {
    return (this.byCode[code] ??= this.findCandidates(code));
  }

  private findCandidates(code: number): readonly Pattern[] {
    return this.alternatives.filter((each) => each.outlook(code) !== Outlook.fails);
  }
}

export class Repetition implements Pattern {
  constructor(
    private readonly sign: '*' | '+' | '?',
    private readonly item: Pattern,
  ) {}

  match(text: string, start: number, parts?: Match[]): number {
    const first = parts?.length ?? 0;
    let end = start;
    let next = attempt(this.item, text, end, parts);
    if (next === FAILED && this.sign === '+') return FAILED;
    while (next !== FAILED) {
      end = next;
      next = this.sign === '?' ? FAILED : attempt(this.item, text, end, parts);
    }
    parts?.push({ rule: this.sign, start, end, parts: takeFrom(parts, first) });
    return end;
  }

  outlook(code: number): Outlook {
    return this.item.outlook(code) | (this.sign === '+' ? Outlook.fails : Outlook.passes);
  }
}

export class Lookahead implements Pattern {
  constructor(private readonly wanted: Pattern) {}

  match(text: string, at: number, parts?: Match[]): number {
    return this.wanted.match(text, at, parts) === FAILED ? FAILED : at;
  }

  outlook(code: number): Outlook {
    return this.wanted.outlook(code) === Outlook.fails ? Outlook.fails : Outlook.passes;
  }
}

export class Negation implements Pattern {
  constructor(private readonly unwanted: Pattern) {}

  match(text: string, at: number, parts?: Match[]): number {
    return this.unwanted.match(text, at, parts && []) === FAILED ? at : FAILED;
  }

  outlook(): Outlook {
    return Outlook.passes;
  }
}

/** Its body is made at first use, which lets rules refer to each other. */
export class Rule implements Pattern {
  private body: Pattern | undefined = undefined;

  constructor(
    private readonly name: string,
    private readonly isWord: boolean,
    private readonly makeBody: () => Pattern,
  ) {}

  match(text: string, at: number, parts?: Match[]): number {
    const start = skipSpaces(text, at, parts);
    const first = parts?.length ?? 0;
    const end = (this.body ??= this.makeBody()).match(text, start, this.isWord ? undefined : (parts ?? []));
    if (end !== FAILED) parts?.push({ rule: this.name, start, end, parts: takeFrom(parts, first) });
    return end;
  }

  outlook(code: number): Outlook {
    return (this.body ??= this.makeBody()).outlook(code);
  }
}
