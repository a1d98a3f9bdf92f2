import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILD } from '../../interpreter/bally/build.js';
import ballyGrammar from '../../interpreter/bally/grammar.ohm-bundle.js';
import { RULE_COST } from '../../interpreter/basic7/costs.js';
import grammar from '../../interpreter/basic7/grammar.ohm-bundle.js';
import { builderFor, buildTree, ruleOf } from '../../interpreter/basic7/parser/build.js';
import { BUILDERS } from '../../interpreter/basic7/parser/builders.js';
import { RULE_BYTES } from '../../interpreter/basic7/parser/depth.js';
import { PASS_THROUGH } from '../../interpreter/basic7/parser/pass-through.js';
import { SELF_CONTAINED } from '../../interpreter/basic7/parser/self-contained.js';
import { KEYWORD_TABLES } from '../../interpreter/basic7/text/tokens.js';
import { runs } from '../property/whole-machine.js';

const SIGNS = {
  '+': 'PLUS',
  '-': 'MINUS',
  '*': 'TIMES',
  '/': 'OVER',
  '^': 'POWER',
  '>': 'GREATER',
  '=': 'EQUALS',
  '<': 'LESS',
};

test('the grammar has each keyword under the token that crunching gives it', () => {
  const wrong = KEYWORD_TABLES.flatMap(({ prefix, firstCode, keywords }) =>
    keywords.filter((keyword, index) => {
      const rule = SIGNS[keyword] ?? keyword.replace('#', 'FILE').replace(/[$(]/, '');
      return (
        keyword !== '' && grammar.match(String.fromCharCode(...prefix, firstCode + index), rule).failed()
      );
    }),
  );
  expect(wrong).toEqual([]);
});

/** The names and labels of a grammar's rules, with those that it inherits. */
function rulesOf({ rules }) {
  const names = new Set<string>();
  for (const name in rules) names.add(ruleOf(name));
  return names;
}

/** The walk builds these itself, or starts below them. */
const BUILT_BY_THE_WALK = [
  'Statement',
  'Formula',
  'Evaluated',
  'EvaluatedTerm',
  'Located',
  'Operand',
  'here',
];
/** The walk never meets these: they are skipped, or lie inside a word or a negation. */
const NEVER_MET = ['space', 'letter', 'digits', 'exponentSign', 'stringName'];

test.each([
  ['BUILDERS', Object.keys(BUILDERS)],
  ['PASS_THROUGH', [...PASS_THROUGH]],
  ['SELF_CONTAINED', [...SELF_CONTAINED]],
  ['RULE_BYTES', Object.keys(RULE_BYTES)],
  ['RULE_COST', Object.keys(RULE_COST)],
])('every key of %s is a rule or a label of the grammar', (_, keys) => {
  const rules = rulesOf(grammar);
  expect(keys.length).toBeGreaterThan(0);
  expect(keys.filter((key) => !rules.has(key))).toEqual([]);
});

test('every rule of the grammar has a builder, or is meant to have none', () => {
  const rules = Object.keys(grammar.rules)
    .map(ruleOf)
    .filter((rule) => ![...BUILT_BY_THE_WALK, ...NEVER_MET].includes(rule));
  expect(rules).toContain('Gosub');
  for (const rule of rules) expect(() => builderFor(rule)).not.toThrow();
});

test('a rule with no builder is an error that names it', () => {
  expect(() => builderFor('Gosbu')).toThrow(/rule Gosbu has no builder/);
});

test('no rule both has a builder and passes its part on', () => {
  expect([...PASS_THROUGH].filter((rule) => rule in BUILDERS)).toEqual([]);
});

test('only rules with builders are listed as self-contained, since no others are asked about', () => {
  expect([...SELF_CONTAINED].filter((rule) => !(rule in BUILDERS))).toEqual([]);
});

test("each of Bally's builders is named for a rule, and each labelled case has one", () => {
  const rules = Object.keys(ballyGrammar.rules);
  expect(Object.keys(BUILD).filter((key) => !rules.includes(key))).toEqual(['_terminal']);
  expect(rules.filter((rule) => rule.includes('_') && !(rule in BUILD))).toEqual([]);
});

test('every text has a tree, so no rule that ohm provides lacks a builder', () => {
  const piece = fc.oneof(
    fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code)),
    fc
      .tuple(fc.constantFrom(0xce, 0xfe), fc.integer({ min: 1, max: 39 }))
      .map((codes) => String.fromCharCode(...codes)),
    fc.constantFrom(...' ,;#$%"().19ABDEILPRUW'),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), fc.constantFrom('Statement', 'Formula'), (text, rule) => {
      expect(buildTree(text, rule).length).toBeLessThanOrEqual(text.length);
    }),
    runs(500),
  );
});
