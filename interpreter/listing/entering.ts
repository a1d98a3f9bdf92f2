import type { Fault, Note } from './layout/faults.js';
import type { ListedLine } from './listing.js';

type Typed = Required<ListedLine>;

/** What is lost when a line is entered, if anything. A number alone that is out of order may be the end of a line. */
function lossOn(
  { number, text, origin }: Typed,
  earlier: Typed | undefined,
  isInOrder: boolean,
): Fault | undefined {
  const place = { line: origin.line, column: 1 };
  if (earlier && earlier.text.join() !== text.join()) {
    const what = text.length > 0 ? 'row replaces' : 'row has only a number, so it deletes';
    return {
      kind: 'replaced',
      ...place,
      message: `this ${what} line ${number}, which is in row ${earlier.origin.line}`,
    };
  }
  if (text.length > 0 || isInOrder) return undefined;
  return {
    kind: 'dropped',
    ...place,
    message: `"${number}" is left out of the program: it is a number alone`,
  };
}

/** As at the keyboard, a line replaces an earlier one with its number, and a number alone deletes it. */
export function enter(typed: readonly Typed[], notes: Note[]): ListedLine[] {
  const lines = new Map<number, Typed>();
  typed.forEach((entered, index) => {
    const { number, text, origin } = entered;
    const isInOrder = index === 0 || number >= typed[index - 1].number;
    const loss = lossOn(
      entered,
      lines.get(number),
      isInOrder && number <= (typed.at(index + 1)?.number ?? number),
    );
    if (loss) notes.push(loss);
    const say = (message: string): number => notes.push({ line: origin.line, message });
    if (text.length === 0)
      say(lines.delete(number) ? `deletes line ${number}` : `line ${number} is empty and was skipped`);
    else if (lines.has(number)) say(`replaces the earlier line ${number}`);
    else if (!isInOrder) say(`line ${number} is out of order and was put in its place`);
    if (text.length > 0) lines.set(number, entered);
  });
  return [...lines.values()].sort((one, other) => one.number - other.number);
}
