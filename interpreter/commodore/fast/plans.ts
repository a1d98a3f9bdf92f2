// Whole statements, specialised.

import { BasicError, fail } from '../errors.js';
import { ForFrame } from '../execution/stack.js';
import { sum } from '../expressions/operators.js';
import { holds } from '../expressions/relations.js';
import { add, compare, round, roundToSigned16, storeFloat } from '../numbers/index.js';
import { isPastLimit } from '../statements/for-next.js';
import { sumCost } from '../timing/work.js';
import type { Link } from './steps.js';
import type { Load, TermBuilder } from './term-builder.js';
import type { Term } from './terms.js';

/**
 * Carries out a statement, and returns the way on from it. If the plan does not know that way yet, it evaluates the
 * tree but stores nothing. Nor has it stored anything if it fails.
 */
export type Action = (plan: Plan) => Link | undefined;

/** The frame of a FOR. */
export class UnpackedFrame {
  frame = 0;
  increment = NaN;
  limit = NaN;
  direction = 0;
  /** Whether NEXT names another variable, and so goes on to another loop at this one's end. */
  isFollowed = false;
}

/** A statement's tree, rebuilt for the variables that one machine has now. */
export class Plan {
  private readonly loads: readonly Load[];
  readonly lastFound: Term | undefined;
  readonly makesStrings: boolean;
  /** The epoch in which its loads were done. */
  loadedAt = 0;
  /** The way on. IF and NEXT have a second one: for a false condition, and for the loop's end. */
  link: Link | undefined = undefined;
  otherLink: Link | undefined = undefined;
  /** The one that the action last asked for in vain. */
  private missing: 'link' | 'otherLink' | undefined = 'link';

  /** GOTO has no action. It only follows its link. */
  constructor(
    builder: TermBuilder,
    readonly action: Action | undefined,
    readonly term: Term,
    /** The variable or element that is assigned. */
    readonly target = term,
    readonly loop = new UnpackedFrame(),
  ) {
    this.loads = builder.loads;
    this.lastFound = builder.runtime.variablePointer.isKept ? builder.lastFound : undefined;
    this.makesStrings = builder.makesStrings;
  }

  loadAt(epoch: number): boolean {
    for (const load of this.loads) if (!load()) return false;
    this.loadedAt = epoch;
    return true;
  }

  /** Adds the link that the action found missing. */
  addLink(link: Link, fixedCycles: number): void {
    link.fixedCycles = fixedCycles;
    if (this.missing) this[this.missing] = link;
  }

  /** One of the two links. If that is missing, `addLink` will fill it in. */
  choose(isTrue: boolean): Link | undefined {
    const link = isTrue ? this.link : this.otherLink;
    if (link === undefined) this.missing = isTrue ? 'link' : 'otherLink';
    return link;
  }

  /** Leaves this run of the statement to the plain way, with no link to be learnt from it. */
  decline(): undefined {
    this.missing = undefined;
  }
}

export function assignFloat({ target, term, link }: Plan): Link | undefined {
  target.evaluate();
  const value = term.evaluate();
  if (link !== undefined) target.value = storeFloat(term.runtime.memory.view, target.address, value);
  return link;
}

/** The commonest assignment saves the call of its sum. */
export function assignSum({ target, term, link }: Plan): Link | undefined {
  target.evaluate();
  const value = sum(round(term.left.evaluate()), term.right.evaluate(), term.runtime);
  if (link !== undefined) target.value = storeFloat(term.runtime.memory.view, target.address, value);
  return link;
}

export function assignInteger({ target, term, link }: Plan): Link | undefined {
  target.evaluate();
  const value = roundToSigned16(term.evaluate());
  if (link !== undefined) term.runtime.memory.view.setInt16(target.address, (target.value = value));
  return link;
}

export function assignString({ target, term, link }: Plan): Link | undefined {
  const { strings } = term.runtime;
  target.evaluate();
  const string = term.evaluate() | 0;
  const length = strings.lengthOf(string);
  const address = strings.claim(string);
  if (link !== undefined) strings.handOver(target.address, address, length);
  return link;
}

export function testCondition(plan: Plan): Link | undefined {
  return plan.choose(plan.term.evaluate() !== 0);
}

/** The commonest IF saves the call of its relation. */
export function testRelation(plan: Plan): Link | undefined {
  const { left, right, detail: signs } = plan.term;
  return plan.choose(holds(signs, compare(round(left.evaluate()), right.evaluate())) !== 0);
}

export function countLoop(plan: Plan): Link | undefined {
  const { target: counter, loop } = plan;
  const { clock, stack, memory } = counter.runtime;
  if (stack.innermostFor(counter.address) !== loop.frame) fail(BasicError.NextWithoutFor);
  clock.work += sumCost(counter.value, loop.increment);
  const value = round(add(counter.value, loop.increment));
  const goesRound = !isPastLimit(value, loop.limit, loop.direction);
  const link = goesRound || !loop.isFollowed ? plan.choose(goesRound) : plan.decline();
  if (link === undefined) return undefined;
  counter.value = storeFloat(memory.view, counter.address, value);
  if (!goesRound) stack.top = loop.frame + ForFrame.size;
  return link;
}
