// A rough reading of a line, which is enough to cut it at likely places. It takes any text, in any dialect.

import { BASIC_7_KEYWORDS } from '../../commodore/text/tokens.js';

/** A word, a number, a string or a sign, with the brackets that follow it and the blanks that precede it. */
export interface Term {
  readonly kind: 'keyword' | 'operator' | 'separator' | 'operand';
  /** In lower case, without blanks and brackets. */
  readonly name: string;
  /** Where it lies in the line. */
  readonly start: number;
  readonly end: number;
  /** What its brackets hold. */
  readonly inside: readonly Term[];
}

/** Keywords need no blanks around them, so a name ends where one starts. */
function tokenPattern(): RegExp {
  const keywords = BASIC_7_KEYWORDS.all
    .filter((keyword) => /^[A-Z]/.test(keyword))
    .map((keyword) => keyword.replace('(', '').replace('$', '\\$'))
    .sort((one, other) => other.length - one.length)
    .join('|');
  const name = `[a-z](?:(?!${keywords})[a-z\\d])*[$%]?`;
  const literal = '"[^"]*"?|[\\d.]+(?:e[-+]?\\d+)?';
  return new RegExp(
    `\\s*(?:(?<operator>and|or|not|[<=>]+|[-+*/^↑×÷])|(?<keyword>${keywords})|(?<separator>[:;,)])|${name}|${literal}|\\{[^}]*\\}|\\S)`,
    'iuy',
  );
}

let token: RegExp | undefined;

/** These are followed by an expression, which may start with a bracket that is not theirs. */
const BEFORE_EXPRESSION = /^(?:if|on|print|step|to|until|while)$/;

function readToken(line: string, start: number): Term | undefined {
  token ??= tokenPattern();
  token.lastIndex = start;
  const match = token.exec(line);
  if (!match) return undefined;
  const kind = (['operator', 'keyword', 'separator'] as const).find((it) => match.groups?.[it]) ?? 'operand';
  return { kind, name: match[0].trim().toLowerCase(), start, end: token.lastIndex, inside: [] };
}

function readTerm(line: string, start: number): Term | undefined {
  const first = readToken(line, start);
  if (!first) return undefined;
  const canBeCalled =
    /^[a-z]/.test(first.name) && first.kind !== 'operator' && !BEFORE_EXPRESSION.test(first.name);
  const bracket = canBeCalled ? readToken(line, first.end) : first;
  if (bracket?.name !== '(') return first;
  const inside = readTerms(line, bracket.end, ')');
  const last = inside.at(-1) ?? bracket;
  return { ...first, kind: 'operand', end: readToken(line, last.end)?.end ?? last.end, inside };
}

/** The terms from `start` up to the end of the line, or up to `closer`. */
export function readTerms(line: string, start: number, closer?: string): Term[] {
  const terms: Term[] = [];
  for (let term = readTerm(line, start); term && term.name !== closer; term = readTerm(line, term.end))
    terms.push(term);
  return terms;
}
