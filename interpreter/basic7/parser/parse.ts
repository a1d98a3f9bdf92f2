import { cached } from '../../parse-cache.js';
import { replayable } from '../calls/nodes.js';
import type { Expression, Resumable, Statement, Variable } from '../nodes.js';
import { READABLE_LENGTH } from '../text/scanning.js';
import { buildTree, type Observer, type Tree } from './build.js';

export interface Parsed<Node> extends Tree {
  readonly node: Node;
}

/** The ROM's stack is full before this many brackets are open, so evaluation never gets further. */
const DEEPEST_BRACKETS = 32;

/** A PRINT of nothing but commas takes about 410. */
const TREE_BYTES_PER_CHARACTER = 500;

export function readablePart(wholeText: string): string {
  const text = wholeText.slice(0, READABLE_LENGTH);
  let depth = 0;
  for (const { 0: part, index } of text.matchAll(/"[^"]*"?|[()]/g)) {
    if (part === '(') depth += 1;
    if (part === ')') depth -= 1;
    if (depth > DEEPEST_BRACKETS) return text.slice(0, index + 1);
  }
  return text;
}

function parserOf<Node>(rule: string, observe?: Observer): (text: string) => Parsed<Node> {
  const parse = cached(
    (text) => buildTree(readablePart(text), rule, observe) as Parsed<Node>,
    TREE_BYTES_PER_CHARACTER,
  );
  return (wholeText) => parse(wholeText.slice(0, READABLE_LENGTH));
}

/** The text is a byte string of tokenised BASIC, up to the colon or the end of the line. */
export const parseStatement = parserOf<Statement>('Statement');
export const parseFormula = parserOf<Expression>('Formula');

function replayableParserOf<Node>(rule: string): (text: string) => Parsed<Node> {
  return parserOf(rule, (name, start, _end, node) => replayable(name, start, node));
}

/** The trees for text that may call machine code. Most programs never need one. */
export const parseReplayable = {
  Statement: replayableParserOf<Resumable<unknown>>('Statement'),
  Formula: replayableParserOf<Expression>('Formula'),
  Evaluated: replayableParserOf<Expression>('Evaluated'),
  EvaluatedTerm: replayableParserOf<Expression>('EvaluatedTerm'),
  Located: replayableParserOf<Variable>('Located'),
};
