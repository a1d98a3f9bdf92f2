import type { Extension } from '@codemirror/state';
import { EditorView, hoverTooltip } from '@codemirror/view';
import type { Dialect } from '../../interpreter/index.js';
import { traitsOf } from '../traits.js';
import { keywordAt } from './colours.js';
import { make } from '../dom.js';

/** A row of a table in the manual, whose cells may be padded: keyword, syntax, meaning and example. */
const KEYWORD_ROW = /^\| +`([^`|]+)` +\| +`([^`|]+)` +\| +([^`|]+?) +\| +([^|]+?) +\|/gm;

interface Entry {
  readonly syntax: string;
  readonly meaning: string;
  readonly example: string;
}

const HINT = 'Ctrl+Enter runs. F9 sets a breakpoint. Tab leaves the text.';

/** By keyword. It is empty until the manual has been fetched, and stays so if that fails. */
function entriesOf(dialect: Dialect): ReadonlyMap<string, Entry> {
  const entries = new Map<string, Entry>();
  const read = ({ default: manual }: { default: string }): void => {
    for (const [, keyword, syntax, meaning, example] of manual.matchAll(KEYWORD_ROW))
      entries.set(keyword, { syntax, meaning, example: example.slice(1, -1).replaceAll('` `', '\n') });
  };
  traitsOf(dialect)
    .manual()
    .then(read, () => undefined);
  return entries;
}

function summaryOf(entry: Entry | undefined): (Node | string)[] {
  return entry ? [make('code', {}, entry.syntax), ' ', entry.meaning] : [HINT];
}

function onHover(entries: ReadonlyMap<string, Entry>): Extension {
  return hoverTooltip((view, position, side) => {
    const found = keywordAt(view, side < 0 ? position - 0.5 : position + 0.5);
    const entry = found && entries.get(found.keyword);
    if (!found || !entry) return null;
    const dom = make('div', { className: 'pane-tip' }, ...summaryOf(entry), make('pre', {}, entry.example));
    return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
  });
}

/** Explains the keyword under the pointer in a tooltip, and the one at the cursor in `line`. */
export function keywordHelp(line: HTMLElement, dialect: Dialect): Extension {
  const entries = entriesOf(dialect);
  line.replaceChildren(HINT);
  const atCursor = EditorView.updateListener.of(({ view, state, transactions }) => {
    if (transactions.length === 0) return;
    line.replaceChildren(
      ...summaryOf(entries.get(keywordAt(view, state.selection.main.head)?.keyword ?? '')),
    );
  });
  return [onHover(entries), atCursor];
}
