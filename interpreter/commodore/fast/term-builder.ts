import { BasicError, fail } from '../errors.js';
import type { Site } from '../execution/code.js';
import { Byte, ConstantByte } from '../expressions/conversions.js';
import { Constant } from '../expressions/literals.js';
import { Operand } from '../expressions/operand.js';
import { Add, And, Binary, Divide, Join, Multiply, Negate, Or, Subtract } from '../expressions/operators.js';
import { ListElement, Simple, TableElement, toSubscript } from '../expressions/references.js';
import { NumberRelation } from '../expressions/relations.js';
import { FloatElement, FloatVariable, IntegerValue, StringVariable } from '../expressions/values.js';
import { Call } from '../functions/call.js';
import { Mid } from '../functions/strings.js';
import { Asc } from '../functions/text-conversions.js';
import type { Expression, Variable } from '../nodes.js';
import { loadFloat, negate } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { Header } from '../variables/arrays.js';
import type { VariableType } from '../variables/name.js';
import { LONGEST_STRING } from '../variables/strings.js';
import {
  addTerms,
  andTerms,
  applyToTerm,
  ascOfTerm,
  byteOfTerm,
  divideTerms,
  joinTerms,
  locateElement,
  midOfTerms,
  multiplyTerms,
  type Operation,
  orTerms,
  type Parts,
  readFloatElement,
  readIntegerElement,
  relateTerms,
  subtractTerms,
  Term,
} from './terms.js';

/** Copies what a tree needs out of RAM. False if RAM no longer holds what the tree was built for. */
export type Load = () => boolean;

/** Thrown for a statement that can have no specialised tree. */
export const UNSUITED = Symbol('unsuited');

export function unsuited(): never {
  throw UNSUITED;
}

const OPERATORS = new Map<unknown, Operation>([
  [Add, addTerms],
  [Subtract, subtractTerms],
  [Multiply, multiplyTerms],
  [Divide, divideTerms],
  [And, andTerms],
  [Or, orTerms],
  [NumberRelation, relateTerms],
]);

function numberAt(view: DataView, address: number, type: VariableType): number {
  return type === 'integer' ? view.getInt16(address) : loadFloat(view, address);
}

/** Turns the plain nodes of one statement into terms. They must be given in the order in which they are evaluated. */
export class TermBuilder {
  readonly loads: Load[] = [];
  /** The variable or element that was looked up last, which BASIC 2.0 leaves a pointer to. */
  lastFound: Term | undefined;
  makesStrings = false;

  constructor(
    private readonly site: Site,
    readonly runtime: Runtime,
    /** By their names' slots. All statements share them. */
    private readonly variables: Map<number, Term>,
  ) {}

  expression(node: Expression): Term {
    if (node instanceof Operand) return this.expression(node.node);
    if (node instanceof Constant) return this.constant(node.evaluate());
    if (node instanceof ConstantByte) return this.constant(node.byte);
    if (node instanceof FloatVariable) return this.variable(node.slot, 'float');
    if (node instanceof StringVariable) return this.variable(node.slot, 'string');
    if (node instanceof FloatElement) return this.place(node.element, readFloatElement);
    if (node instanceof IntegerValue) return this.place(node.reference, readIntegerElement);
    if (node.isString) this.makesStrings = true;
    return this.operator(node) ?? this.call(node) ?? this.plain(node);
  }

  /** A variable or an element. `inList` is the operation for an array of one dimension. */
  place(place: Variable, inList = locateElement): Term {
    if (place instanceof Simple) return this.variable(place.name.slot, place.type);
    if (place instanceof ListElement) return this.found(this.listElement(place, inList));
    return place instanceof TableElement ? this.found(this.tableElement(place)) : unsuited();
  }

  variable(slot: number, type: VariableType): Term {
    const { view } = this.runtime.memory;
    const term = this.variables.get(slot) ?? this.term();
    this.variables.set(slot, term);
    term.address = this.runtime.variables.knownAddress(slot) || unsuited();
    if (type === 'string') term.value = term.address;
    else
      this.loads.push(() => {
        term.value = numberAt(view, term.address, type);
        return true;
      });
    return this.found(term);
  }

  constant(value: number): Term {
    const term = this.term();
    term.value = value;
    return term;
  }

  private term(operation?: Operation, parts?: Parts): Term {
    return new Term(this.runtime, operation, parts);
  }

  private found(term: Term): Term {
    return (this.lastFound = term);
  }

  private operator(node: Expression): Term | undefined {
    if (!(node instanceof Binary || node instanceof Join)) return undefined;
    const operation = node instanceof Join ? joinTerms : OPERATORS.get(node.constructor);
    const detail = node instanceof NumberRelation ? node.signs : 0;
    return (
      operation &&
      this.term(operation, { left: this.expression(node.left), right: this.expression(node.right), detail })
    );
  }

  private call(node: Expression): Term | undefined {
    if (node instanceof Call)
      return this.term(applyToTerm, { left: this.expression(node.argument), apply: node.apply });
    if (node instanceof Negate)
      return this.term(applyToTerm, { left: this.expression(node.operand), apply: negate });
    if (node instanceof Byte) return this.term(byteOfTerm, { left: this.expression(node.value) });
    if (node instanceof Asc)
      return this.term(ascOfTerm, { left: this.expression(node.string), detail: Number(node.refusesEmpty) });
    if (!(node instanceof Mid)) return undefined;
    return this.term(midOfTerms, {
      left: this.expression(node.string),
      right: this.expression(node.start),
      third: node.count ? this.expression(node.count) : this.constant(LONGEST_STRING),
    });
  }

  /** Any other node is evaluated as it is, and finds its variables in RAM. */
  private plain(node: Expression): Term {
    const { site } = this;
    const { flow, variablePointer } = this.runtime;
    const { evaluate } = node;
    const foundBefore = this.lastFound;
    this.lastFound = undefined;
    this.makesStrings = true;
    return this.term((term) => {
      flow.site = site;
      if (foundBefore !== undefined) variablePointer.set(foundBefore.address);
      term.value = evaluate.call(node, term.runtime);
    });
  }

  // A POKE can give an array more elements than it has room for. Those are left to the plain way.

  private listElement({ name, subscript }: ListElement, operation: Operation): Term {
    const { arrays, memory } = this.runtime;
    const list = this.term();
    this.loads.push(() => {
      const array = arrays.knownAddress(name.slot);
      list.address = array + Header.extents + 2;
      const room = Math.floor((arrays.endOf(array) - list.address) / name.valueSize);
      list.value = Math.min(memory.view.getUint16(array + Header.extents), room);
      return array !== 0 && memory.read(array + Header.dimensions) === 1;
    });
    return this.term(operation, { left: list, right: this.expression(subscript), detail: name.valueSize });
  }

  private tableElement({ name, subscripts }: TableElement): Term {
    const { arrays, memory } = this.runtime;
    const terms = subscripts.operands.map((operand) => this.expression(operand));
    const values = terms.map(() => 0);
    let start = 0;
    let end = 0;
    this.loads.push(() => {
      start = arrays.knownAddress(name.slot);
      end = arrays.endOf(start);
      return start !== 0;
    });
    return this.term((term) => {
      for (let index = 0; index < terms.length; index += 1)
        values[index] = toSubscript(terms[index].evaluate());
      const address = (term.address = arrays.locate(name, values));
      if (address < start || address + name.valueSize > end) fail(BasicError.BadSubscript);
      term.value = numberAt(memory.view, address, name.type);
    });
  }
}
