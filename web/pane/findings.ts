import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { setChecksums } from './checksum-gutter.js';
import { button, make } from '../dom.js';
import type { Answer, Diagnosis, Question } from './examine.js';

const PAUSE_MS = 300;
const MOST_LISTED = 100;

/** A finding is underlined from its column to the end of the statement. */
function diagnosticOf(
  { severity, line, column = 1, message }: Diagnosis,
  doc: Text,
  separator: string,
): Diagnostic {
  const row = doc.line(Math.min(line, doc.lines));
  const start = Math.max(Math.min(column, row.length) - 1, 0);
  const end = column > 1 ? row.text.indexOf(separator, start + 1) : -1;
  return { severity, message, from: row.from + start, to: end < 0 ? row.to : row.from + end };
}

/** Has the text examined whenever the typing pauses, and shows what was found in place and in a list. */
export class Findings {
  private readonly summary = make('summary', {}, 'Checking…');
  private readonly list = make('ul', {});
  readonly dom = make('details', { className: 'pane-findings', open: true }, this.summary, this.list);
  private readonly worker = new Worker(new URL('./examine.ts', import.meta.url), { type: 'module' });
  private asked?: Question;
  private timer?: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly view: EditorView,
    private readonly schemes: HTMLSelectElement,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>): void => this.receive(data);
    this.worker.onerror = (): void => {
      this.asked = undefined;
      this.summary.textContent = 'The listing could not be checked.';
    };
    schemes.onchange = (): void => this.ask();
  }

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.ask(), PAUSE_MS);
  }

  private question(): Question {
    const { dialect } = this.workspace;
    const scheme = traitsOf(dialect).hasChecksums ? this.schemes.value : '';
    return { text: this.view.state.doc.toString(), dialect: dialect.name, scheme };
  }

  /** One question at a time, so that old ones never queue up. */
  private ask(): void {
    if (this.asked) return;
    this.asked = this.question();
    this.worker.postMessage(this.asked);
  }

  private receive(answer: Answer): void {
    const { text, dialect, scheme } = this.question();
    const isCurrent =
      this.asked?.text === text && this.asked.dialect === dialect && this.asked.scheme === scheme;
    this.asked = undefined;
    if (isCurrent) this.show(answer);
    else this.refresh();
  }

  private show({ diagnoses, sums }: Answer): void {
    const { state } = this.view;
    const { statementSeparator } = traitsOf(this.workspace.dialect);
    const diagnostics = diagnoses.map((found) => diagnosticOf(found, state.doc, statementSeparator));
    this.view.dispatch(setDiagnostics(state, diagnostics), { effects: setChecksums.of(sums) });
    this.summary.textContent = `${diagnoses.length || 'No'} finding${diagnoses.length === 1 ? '' : 's'}`;
    this.list.replaceChildren(...diagnostics.slice(0, MOST_LISTED).map((found) => this.item(found)));
  }

  private item({ severity, message, from }: Diagnostic): HTMLElement {
    const number = /\d+/.exec(this.view.state.doc.lineAt(from).text.slice(0, 10))?.[0];
    const link = button(` ${message}`, () => this.visit(from));
    const label = (severity === 'info' ? 'note' : severity) + (number ? ` in ${number}` : '');
    link.prepend(make('b', { className: `pane-${severity}` }, label));
    return make('li', {}, link);
  }

  private visit(position: number): void {
    const anchor = Math.min(position, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }
}
