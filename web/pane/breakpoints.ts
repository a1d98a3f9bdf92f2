import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, gutter, GutterMarker } from '@codemirror/view';
import type { StatementPlace } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { make } from '../dom.js';

const HIGHEST_LINE = 63999;

/** The number of the BASIC line that starts in this row, perhaps after a checksum of two letters. */
function numberOf(row: string): number | undefined {
  const number = Number(/^[\s>•·]*(?:[A-Z]{2}\s+)?(\d+)/.exec(row)?.[1]);
  return number <= HIGHEST_LINE ? number : undefined;
}

const breakpointsChanged = StateEffect.define();

const DOT = new (class extends GutterMarker {
  override toDOM(): Node {
    return make('span', { className: 'pane-breakpoint' }, '●');
  }
})();

export function toggleBreakpoint(
  view: EditorView,
  { debugging }: Workspace,
  position = view.state.selection.main.head,
): boolean {
  const line = numberOf(view.state.doc.lineAt(position).text);
  if (line === undefined) return true;
  const wasSet = debugging.hasBreakpoint(line);
  debugging.toggleBreakpoint(line);
  const news = `Breakpoint ${wasSet ? 'removed from' : 'set at'} line ${line}`;
  view.dispatch({ effects: [breakpointsChanged.of(null), EditorView.announce.of(news)] });
  return true;
}

/** Breakpoints belong to line numbers and are kept by the machine, so they outlast any change to the text. */
export function breakpointGutter(workspace: Workspace): Extension {
  return gutter({
    class: 'pane-breakpoints',
    renderEmptyElements: true,
    lineMarker: ({ state }, { from }) =>
      workspace.debugging.hasBreakpoint(numberOf(state.doc.lineAt(from).text) ?? -1) ? DOT : null,
    lineMarkerChange: ({ transactions }) => transactions.some(({ effects }) => effects.length > 0),
    domEventHandlers: { click: (view, { from }) => toggleBreakpoint(view, workspace, from) },
  });
}

const setMark = StateEffect.define<DecorationSet>();

export const statementMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (mark, { effects, changes }) =>
    effects.reduce((last, effect) => (effect.is(setMark) ? effect.value : last), mark.map(changes)),
  provide: (field) => EditorView.decorations.from(field),
});

/** Where the statement is in the text. If the row spells it in another way than LIST does, it is the whole row. */
function rangeOf(
  { line, text, from, to }: StatementPlace,
  doc: Text,
): { from: number; to: number } | undefined {
  const index = doc.toJSON().findLastIndex((row) => numberOf(row) === line);
  if (index < 0) return undefined;
  const row = doc.line(index + 1);
  const solid = (part: string): string => part.toLowerCase().replace(/\s/g, '');
  if (from >= to || !solid(row.text).startsWith(solid(text.slice(0, to)))) return row;
  const columns = Array.from(row.text.matchAll(/\S/g), (match) => row.from + match.index);
  const [first, end] = [from, to].map((at) => solid(text.slice(0, at)).length);
  return first < end ? { from: columns[first], to: columns[end - 1] + 1 } : row;
}

export function markStatement(view: EditorView, place: StatementPlace | undefined, className: string): void {
  const range = place && rangeOf(place, view.state.doc);
  if (!range) return view.dispatch({ effects: setMark.of(Decoration.none) });
  const mark = Decoration.set(Decoration.mark({ class: className }).range(range.from, range.to));
  view.dispatch({ effects: [setMark.of(mark), EditorView.scrollIntoView(range.from, { yMargin: 60 })] });
}
