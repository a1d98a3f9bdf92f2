// The nodes of a specialised tree. Their operations call the same functions as the plain nodes do.

import { BasicError, fail } from '../errors.js';
import { byteOf } from '../expressions/conversions.js';
import { bitsOf, difference, product, quotient, sum } from '../expressions/operators.js';
import { holds } from '../expressions/relations.js';
import { mid } from '../functions/strings.js';
import { asc } from '../functions/text-conversions.js';
import { compare, loadFloat, round } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { truncationCost } from '../timing/work.js';

/** Leaves its result in the term. A fraction that it returned would take room on the host's heap. */
export type Operation = (term: Term) => void;

export type Parts = Partial<Pick<Term, 'left' | 'right' | 'third' | 'detail' | 'apply'>>;

/** All nodes have this one class, so that the host reads an operand without first finding out what kind it is. */
export class Term {
  /** A number, or the descriptor of a string. */
  value = NaN;
  /** Where a variable or an element lies in RAM. */
  address = 0;
  readonly left: Term;
  readonly right: Term;
  readonly third: Term;
  /** A number that the operation needs, such as a relation's signs. */
  readonly detail: number;
  readonly apply: (argument: number, runtime: Runtime) => number;

  /** A variable or a constant has no operation, because its value is here already. */
  constructor(
    readonly runtime: Runtime,
    readonly operation?: Operation,
    parts: Parts = {},
  ) {
    this.left = parts.left ?? this;
    this.right = parts.right ?? this;
    this.third = parts.third ?? this;
    this.detail = parts.detail ?? 0;
    this.apply = parts.apply ?? Number;
  }

  evaluate(): number {
    if (this.operation !== undefined) this.operation(this);
    return this.value;
  }
}

export function addTerms(term: Term): void {
  term.value = sum(round(term.left.evaluate()), term.right.evaluate(), term.runtime);
}

export function subtractTerms(term: Term): void {
  term.value = difference(round(term.left.evaluate()), term.right.evaluate(), term.runtime);
}

export function multiplyTerms(term: Term): void {
  term.value = product(round(term.left.evaluate()), term.right.evaluate(), term.runtime);
}

export function divideTerms(term: Term): void {
  term.value = quotient(round(term.left.evaluate()), term.right.evaluate(), term.runtime);
}

export function andTerms(term: Term): void {
  const { left, right, runtime } = term;
  term.value = bitsOf(round(left.evaluate()), runtime) & bitsOf(right.evaluate(), runtime);
}

export function orTerms(term: Term): void {
  const { left, right, runtime } = term;
  term.value = bitsOf(round(left.evaluate()), runtime) | bitsOf(right.evaluate(), runtime);
}

export function relateTerms(term: Term): void {
  term.value = holds(term.detail, compare(round(term.left.evaluate()), term.right.evaluate()));
}

export function applyToTerm(term: Term): void {
  term.value = term.apply(term.left.evaluate(), term.runtime);
}

export function byteOfTerm(term: Term): void {
  term.value = byteOf(term.left.evaluate(), term.runtime);
}

export function joinTerms(term: Term): void {
  term.value = term.runtime.strings.join(term.left.evaluate() | 0, term.right.evaluate() | 0);
}

export function midOfTerms(term: Term): void {
  term.value = mid(
    term.left.evaluate() | 0,
    term.right.evaluate() | 0,
    term.third.evaluate() | 0,
    term.runtime,
  );
}

/** `detail` is 1 if the empty string is an error. */
export function ascOfTerm(term: Term): void {
  term.value = asc(term.left.evaluate() | 0, term.detail === 1, term.runtime);
}

/** For an array of one dimension. `left` has the address and the count of its elements, and `detail` is their size. */
export function locateElement(term: Term): void {
  const subscript = term.right.evaluate();
  if (!(subscript >= 0 && subscript < term.left.value)) fail(BasicError.BadSubscript);
  term.runtime.clock.work += truncationCost(subscript | 0);
  term.address = (term.left.address + Math.imul(subscript, term.detail)) | 0;
}

export function readFloatElement(term: Term): void {
  locateElement(term);
  term.value = loadFloat(term.runtime.memory.view, term.address);
}

export function readIntegerElement(term: Term): void {
  locateElement(term);
  term.value = term.runtime.memory.view.getInt16(term.address);
}
