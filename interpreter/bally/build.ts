import type { Node } from 'ohm-js';
import * as control from './control.js';
import { box, clear, line } from './drawing.js';
import { sorry } from './errors.js';
import { binary, call, constant, fetched, followedBy, FREE_BYTES, KEY, pixel } from './expressions.js';
import grammar, { type BallyActionDict, type BallySemantics } from './grammar.ohm-bundle.js';
import { isTooDeep, LONGEST_TEXT } from './limits.js';
import type { Device } from './locations.js';
import { type Action, Broken, type Expression, type Step, type Target } from './nodes.js';
import { device, INDEXED, variable } from './targets.js';
import * as text from './text.js';
import { spell } from './words.js';

const NO_TAPE = 'The tape commands are not emulated.';
const NO_CALCULATOR = "Bally BASIC's $ calculator is not emulated.";

const endOf = (node: Node): number => node.source.endIdx;
const expression = (node: Node): Expression => node.build();
const target = (node: Node): Target => node.build();
const expressions = (...nodes: Node[]): Expression[] => nodes.map(expression);
const itemsOf = (list: Node): Node[] => [list.child(0), ...list.child(2).children];
const stepsOf = (nodes: Node[]): Step[] => nodes.flatMap((node) => node.build());

/** A step, with a key for each KP in the text that it comes from. */
const step = (source: Node, execute: Action): Step[] => [{ keys: source.keys(), execute }];

function question(prompt: string, place: Node): Step[] {
  const ask = { execute: text.printText(`${prompt} `) };
  return [ask, { keys: place.keys(), wantsLine: true, execute: text.takeReply(target(place), buildReply) }];
}

/** A final comma holds back the end of the line. */
function endsLine(items: Node): boolean {
  const last = items.children.at(-1)?.child(0);
  return last?.ctorName !== 'PrintItem_comma' && last?.children.at(-1)?.child(0).sourceString !== ',';
}

/** What each rule builds: steps, an expression or a target. */
export const BUILD: BallyActionDict<unknown> = {
  Command_if(_, condition) {
    return step(this, control.ifThen(expression(condition), endOf(this)));
  },
  Command_for(_, counter, start, limit, increment) {
    return step(
      this,
      control.forLoop(target(counter), expressions(start, limit, ...increment.children), endOf(this)),
    );
  },
  Command_next: (_, counter) => step(counter, control.next(target(counter), endOf(counter))),
  Command_goto: (_, number) => step(number, control.goTo(expression(number), endOf(number))),
  Command_gosub: (_, number) => step(number, control.goSub(expression(number), endOf(number))),
  Command_return: (word) => step(word, control.goBack(endOf(word))),
  Command_run: (word) => step(word, control.run),
  Command_stop: (word) => step(word, control.stop),
  Command_print: (word, items) => [
    ...step(word, text.startPrinting),
    ...stepsOf(items.child(0).children),
    ...(endsLine(items.child(0)) ? step(word, text.endLine) : []),
  ],
  Command_input: (_, questions) => stepsOf(itemsOf(questions)),
  Command_list: (_, range) => step(range, text.list(...(range.child(0)?.build() ?? []))),
  Command_clear: (word) => step(word, clear),
  Command_box(_, x, y, width, height, mode) {
    return step(this, box(expressions(x, y, width, height, mode)));
  },
  Command_line(_, x, y, mode) {
    return step(this, line(expressions(x, y, mode)));
  },
  Command_remark: (dot) => step(dot, control.remark),
  Command_call: (_, address) => step(address, control.callCode(expression(address))),
  Command_tapeOff: (_colon, _word) => [],
  Command_tape: (colon, _) => step(colon, control.impossible(NO_TAPE)),
  Command_calculator: (sign) => step(sign, control.impossible(NO_CALCULATOR)),
  Command_empty: (_) => [],
  Command_assign: (assignments) => stepsOf(itemsOf(assignments)),

  Assignment(place, value) {
    return step(this, control.assign(target(place), expression(value)));
  },
  Increment: (_, value) => expression(value),
  Range: (first, _, count) => expressions(first, ...count.children),
  PrintItem_comma: (comma) => step(comma, text.printText(' ')),
  PrintItem_string: (string, parted) =>
    [...step(string, text.printText(string.build())), parted.build() ?? []].flat(),
  PrintItem_width: (_, width, parted) =>
    [...step(width, text.setWidth(expression(width), endOf(width))), parted.build() ?? []].flat(),
  PrintItem_number: (number, parted) =>
    [...step(number, text.printNumber(expression(number), endOf(number))), parted.build() ?? []].flat(),
  Question_heading: (string, _) => step(string, text.printText(string.build())),
  Question_worded: (string, place) => question(string.build(), place),
  Question_plain: (place) => question(place.sourceString, place),
  Reply(value, finished, _) {
    return this.keys() > 0 ? new Broken(0) : followedBy(expression(value), finished.build());
  },

  Expression_compare: (left, sign, right) =>
    binary(left.build(), sign.sourceString, right.build(), endOf(right)),
  Sum_add: (left, sign, right) => binary(left.build(), sign.sourceString, right.build(), endOf(right)),
  Sum_negate: (_, right) => binary(constant(0, 0), '-', right.build(), endOf(right)),
  Sum_plus: (_, right) => expression(right),
  Product_multiply: (left, sign, right) =>
    binary(left.build(), sign.sourceString, right.build(), endOf(right)),
  Factor_function: (name, argument) => call(nameOf(name), expression(argument), endOf(argument)),
  Factor_pixel: (_, pair) => pair.build(),
  Factor_key: (_) => KEY,
  Factor_size: (_) => FREE_BYTES,
  Factor_fetch: (place) => fetched(target(place)),
  Place_indexed: (sign, index) => INDEXED[sign.sourceString](expression(index), endOf(index)),
  Bracketed_opened: (_, value, closed) => followedBy(expression(value), closed.build()),
  Pair_opened: (_, x, y, closed) => followedBy(pixel(expression(x), expression(y)), closed.build()),
  Marked_found: (_, value) => expression(value),

  number: (digits) => constant(Number(digits.sourceString), endOf(digits)),
  character: (_open, byte, close) => constant(byte.sourceString.charCodeAt(0), endOf(close)),
  string: (_open, bytes, _close) => bytes.children.map((byte) => byte.sourceString).join(''),
  variable: (letter) => variable(letter.sourceString),
  device: (name) => device(name.sourceString as Device),
  broken(_) {
    return new Broken(this.source.startIdx);
  },
  _terminal: () => undefined,
};

/** How many KPs a piece of text holds. */
const KEYS: BallyActionDict<number> = {
  Factor_key: (_) => 1,
  _nonterminal: (...children) => children.reduce((sum, child) => sum + child.keys(), 0),
  _iter: (...children) => children.reduce((sum, child) => sum + child.keys(), 0),
  _terminal: () => 0,
};

function nameOf(name: Node): string {
  return name.sourceString.length === 1 ? spell(name.sourceString.charCodeAt(0)).trim() : name.sourceString;
}

let semantics: BallySemantics | undefined;

/** The match of a rule, ready to `build`. The semantics is made at first use, which spares the other dialect's start. */
export function matchOf(bytes: string, rule: 'Statement' | 'Reply'): Node {
  semantics ??= grammar.createSemantics().addOperation('build', BUILD).addOperation('keys', KEYS);
  return semantics(grammar.match(bytes, rule)) as unknown as Node;
}

function buildReply(bytes: string): Expression {
  if (bytes.length > LONGEST_TEXT || isTooDeep(bytes)) return { evaluate: () => sorry(0) };
  return matchOf(bytes, 'Reply').build();
}
