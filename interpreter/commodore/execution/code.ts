import { BANK_SIZE, type Memory } from '../../../machine/c128/memory/index.js';
import type { Language } from '../language.js';
import type { Expression, Statement } from '../nodes.js';
import { byteStringAt } from '../text/characters.js';
import { endOfStatement, LINE_HEADER, skipSpaces } from '../text/scanning.js';
import { type Parsed, type Parser, Reach } from '../trees.js';
import { Vector } from '../wedges/addresses.js';
import type { Vectors } from '../wedges/vectors.js';
import { NO_OPERAND } from './depth.js';

/** Where a search through the text ended, and what it took. */
export class Destination {
  constructor(
    readonly position: number,
    readonly line: number,
    readonly cycles: number,
  ) {}
}

/** A statement at its place in memory. */
export class Site {
  /** The lines that it has jumped to, by the offsets of their numbers. */
  readonly jumps: (Destination | undefined)[] = [];
  /** Where it went when it skipped what follows it. */
  skip: Destination | undefined = undefined;

  constructor(
    readonly statement: Statement,
    readonly text: string,
    readonly start: number,
    /** Just after what the statement reads, which should be a colon or the end of the line. */
    readonly end: number,
    readonly cycles: number,
    /** The most that it takes of the processor's stack. */
    readonly depth: number,
    readonly isSelfContained: boolean,
  ) {}

  /** The same text, as another reading of it has found it. */
  with({ statement = this.statement, end = this.end }): Site {
    return new Site(statement, this.text, this.start, end, this.cycles, this.depth, this.isSelfContained);
  }
}

/** `hooked` is the set of the ways that lead to machine code at present. */
export function siteOf(parser: Parser, start: number, text: string, hooked = 0): Site {
  const { node, length, cycles, depth, reach, isSelfContained } = parser.statement(text);
  return (reach & hooked) === 0
    ? new Site(node, text, start, start + length, cycles, depth, isSelfContained)
    : new Site(parser.callingStatement, text, start, start + length, cycles, NO_OPERAND, false);
}

/** A cache of what has been worked out from the program text. It forgets everything when a byte under it changes. */
export class Code {
  /** Goes up whenever the cache is emptied. */
  version = 0;
  private readonly text: Uint8Array;
  private readonly sites = new Map<number, Site>();
  private readonly formulas = new Map<number, Parsed<Expression>>();
  private readonly reliedOn = new Uint8Array(BANK_SIZE);
  private isEmpty = true;
  private readonly parser: Parser;

  constructor(
    memory: Memory,
    language: Language,
    private readonly vectors: Vectors,
  ) {
    this.parser = language.parser;
    this.text = memory.ram.subarray(0, BANK_SIZE);
  }

  siteAt(address: number): Site {
    return this.sites.get(address) ?? this.addSite(address);
  }

  /** The same statement for a stack with too little room. */
  siteWithin(room: number, site: Site): Site {
    return site.with({ statement: this.parser.statementWithin(room, site.text) });
  }

  /** The body of a DEF FN. */
  formulaAt(address: number): Parsed<Expression> {
    const formula = this.formulas.get(address) ?? this.parser.formula(this.textFrom(address));
    this.formulas.set(address, formula);
    return formula;
  }

  /** A body that may call machine code is parsed anew after each call, so it is known by its text. */
  replayableFormula(text: string): Parsed<Expression> {
    return this.parser.replayable.Formula(text);
  }

  /** Something in the cache depends on the bytes from `first` to `last`. */
  relyOn(first: number, last: number): void {
    // Most ranges are a few bytes, for which `fill` is far slower.
    for (let address = first; address <= last; address += 1) this.reliedOn[address] = 1;
    this.isEmpty = false;
  }

  changed(address: number): void {
    if (this.reliedOn[address]) this.forget();
  }

  forget(): void {
    if (this.isEmpty) return;
    this.reliedOn.fill(0);
    this.sites.clear();
    this.formulas.clear();
    this.isEmpty = true;
    this.version += 1;
  }

  private addSite(address: number): Site {
    const start = skipSpaces(this.text, address);
    const text = this.textFrom(address);
    // If it starts a line, that line's header lies before it. Links and the search for a jump depend on the header.
    this.relyOn(Math.max(address - LINE_HEADER - 1, 0), address);
    const site = siteOf(this.parser, start, text, this.hooked());
    this.sites.set(address, site);
    return site;
  }

  /** Which trees are built depends on three vectors. A write to one empties the cache, so plain trees test none. */
  private hooked(): number {
    const { vectors } = this;
    this.relyOn(Vector.operand, Vector.operand + 1);
    if (vectors.isHooked(Vector.operand)) return Reach.operand;
    if (vectors.hasUsr || vectors.isHooked(Vector.foreignFunction))
      return Reach.machineCode | Reach.definedFunction;
    for (const vector of vectors.ofFunctions) this.relyOn(vector, vector + 1);
    return Reach.machineCode;
  }

  private textFrom(address: number): string {
    const end = endOfStatement(this.text, address);
    this.relyOn(address, end);
    return byteStringAt(this.text, skipSpaces(this.text, address), end);
  }
}
