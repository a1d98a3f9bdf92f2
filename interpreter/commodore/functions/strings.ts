import { within } from '../errors.js';
import { lengthOf } from '../expressions/conversions.js';
import type { Builders, Expression } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { toByteString } from '../text/characters.js';
import { Cost } from '../timing/costs.js';
import { type Descriptor, LONGEST_STRING } from '../variables/strings.js';

class Left implements Expression {
  readonly isString = true;

  constructor(
    private readonly string: Expression,
    private readonly count: Expression,
  ) {}

  evaluate(runtime: Runtime): Descriptor {
    return runtime.strings.slice(this.string.evaluate(runtime), 0, this.count.evaluate(runtime));
  }
}

class Right implements Expression {
  readonly isString = true;

  constructor(
    private readonly string: Expression,
    private readonly count: Expression,
  ) {}

  evaluate(runtime: Runtime): Descriptor {
    const { strings } = runtime;
    const string = this.string.evaluate(runtime);
    const count = this.count.evaluate(runtime);
    return strings.slice(string, Math.max(strings.lengthOf(string) - count, 0), count);
  }
}

export function mid(string: Descriptor, start: number, count: number, { strings }: Runtime): Descriptor {
  return strings.slice(string, within(start, 1, LONGEST_STRING) - 1, count);
}

export class Mid implements Expression {
  readonly isString = true;

  constructor(
    readonly string: Expression,
    readonly start: Expression,
    readonly count: Expression | undefined,
  ) {}

  evaluate(runtime: Runtime): Descriptor {
    const string = this.string.evaluate(runtime);
    const start = this.start.evaluate(runtime);
    const count = this.count?.evaluate(runtime) ?? LONGEST_STRING;
    return mid(string, start, count, runtime);
  }
}

/** The empty string is found nowhere. */
class Instr implements Expression {
  constructor(
    private readonly string: Expression,
    private readonly part: Expression,
    private readonly start: Expression | undefined,
  ) {}

  evaluate(runtime: Runtime): number {
    const string = this.string.evaluate(runtime);
    const part = this.part.evaluate(runtime);
    const start = within(this.start?.evaluate(runtime) ?? 1, 1, LONGEST_STRING);
    const [needle, haystack] = [part, string].map((each) => toByteString(runtime.strings.take(each)));
    if (needle === '') return 0;
    const place = haystack.indexOf(needle, start - 1) + 1;
    const searched = (place ? place + needle.length : haystack.length + 1) - start;
    runtime.clock.charge(Math.max(searched, 0) * Cost.searchedByte);
    return place;
  }
}

export const stringFunctions: Builders = {
  Left,
  Right,
  Mid,
  Instr,
  Len: (string: Expression) => lengthOf(string),
};
