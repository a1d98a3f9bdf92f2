import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BasicError } from '../../interpreter/commodore/errors.js';
import { C128 } from '../../interpreter/index.js';
import { literalsWith } from '../../interpreter/testing/expressions.js';
import { Features } from '../../interpreter/testing/features.js';
import { resultOrError } from '../setup/basic-errors.js';
import { runOn } from '../setup/running.js';
import { evaluate, FUNCTIONS, INFIX, PREFIX, type Tree, write } from './models/expression.js';
import { pack } from './models/float.js';

const numberLiteral = literalsWith(new Features()).number;

/** In bank 1, after the two bytes of its name. */
const FIRST_VALUE = 0x402;

const keyOf = <T extends object>(table: T) => fc.constantFrom(...(Object.keys(table) as (keyof T)[]));

type Growth = (tree: Tree) => Tree;

/** A tree grows from a literal a step at a time, so that shrinking can take out any step. */
function trees(depth: number): fc.Arbitrary<Tree> {
  if (depth === 0) return numberLiteral;
  const branch = fc.tuple(keyOf(INFIX), trees(depth - 1));
  const growth: fc.Arbitrary<Growth> = fc.oneof(
    { weight: 4, arbitrary: branch.map(([infix, right]) => (left: Tree) => ({ left, infix, right })) },
    { weight: 2, arbitrary: branch.map(([infix, left]) => (right: Tree) => ({ left, infix, right })) },
    { weight: 2, arbitrary: keyOf(PREFIX).map((prefix) => (operand: Tree) => ({ prefix, operand })) },
    keyOf(FUNCTIONS).map((call) => (argument: Tree) => ({ call, argument })),
  );
  return fc
    .tuple(numberLiteral, fc.array(growth, { maxLength: 2 * depth }))
    .map(([seed, steps]) => steps.reduce<Tree>((tree, grow) => grow(tree), seed));
}

const expressions = trees(2).map((tree) => ({ tree, [fc.toStringMethod]: () => write(tree) }));

const c128 = new C128();

/** A zero is its exponent alone. */
const significant = (bytes: readonly number[]) => (bytes[0] === 0 ? [0] : bytes);

function onMachine(tree: Tree) {
  runOn(c128, `10 r=${write(tree)}`);
  if (c128.lastError) return BasicError[c128.lastError.number];
  return significant([0, 1, 2, 3, 4].map((at) => c128.peek(FIRST_VALUE + at, 1)));
}

const inModel = (tree: Tree) => resultOrError(() => significant(pack(evaluate(tree))));

test('an expression written with the fewest brackets stores the bytes of its tree, or raises its error', () => {
  const property = fc.property(expressions, ({ tree }) => {
    expect(onMachine(tree)).toEqual(inModel(tree));
  });
  fc.assert(property, { numRuns: 600 });
});

test('most of these expressions have a value', () => {
  const values = fc.sample(expressions, 200).filter(({ tree }) => Array.isArray(inModel(tree)));
  expect(values.length).toBeGreaterThan(140);
});
