import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Answer, Diagnosis, Question } from '../model/examination.js';
import { withRemedy } from '../model/fixes.js';
import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { setChecksums } from './checksum-gutter.js';
import type { Request } from './examine.js';
import { FindingList } from './finding-list.js';

const PAUSE_MS = 300;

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

function isSame(one: Question, other: Question): boolean {
  return one.text === other.text && one.dialect === other.dialect && one.scheme === other.scheme;
}

/** Has the text examined whenever the typing pauses, shows what was found, and makes the fixes that are chosen. */
export class Findings {
  private readonly list = new FindingList({
    visit: (diagnosis) => this.visit(diagnosis),
    fix: (remedy) => this.mend(withRemedy(this.text, remedy)),
    fixAll: () => this.mendAll(),
  });
  readonly dom = this.list.dom;
  private readonly worker = new Worker(new URL('./examine.ts', import.meta.url), { type: 'module' });
  private asked?: Request;
  private shown?: Required<Request>;
  private timer?: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly view: EditorView,
    private readonly schemes: HTMLSelectElement,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>): void => this.receive(data);
    this.worker.onerror = (): void => {
      if (!this.asked?.answer) this.list.say('The listing could not be checked.');
      this.asked = undefined;
    };
    schemes.onchange = (): void => this.ask();
    workspace.on('findings', () => this.list.unfold());
  }

  /** For another project's text. */
  restart(): void {
    this.list.say('Checking…');
    this.ask();
  }

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.ask(), PAUSE_MS);
  }

  private get text(): string {
    return this.view.state.doc.toString();
  }

  private question(): Question {
    const { dialect, program } = this.workspace;
    const scheme = traitsOf(dialect).hasChecksums ? this.schemes.value : '';
    return { text: this.text, dialect: dialect.name, scheme, unreadRows: program.unreadRows };
  }

  /** One question at a time, so that old ones never queue up. */
  private ask(request?: Request): void {
    if (this.asked) return;
    clearTimeout(this.timer);
    this.asked = request ?? { question: this.question() };
    this.worker.postMessage(this.asked);
  }

  private receive(answer: Answer): void {
    const { asked } = this;
    this.asked = undefined;
    if (!asked || !isSame(asked.question, this.question())) return this.refresh();
    this.shown = { question: asked.question, answer };
    this.show(answer);
    if (!asked.answer && answer.diagnoses.length > 0) this.ask(this.shown);
  }

  private diagnosticOf(diagnosis: Diagnosis): Diagnostic {
    return diagnosticOf(diagnosis, this.view.state.doc, traitsOf(this.workspace.dialect).statementSeparator);
  }

  private show(answer: Answer): void {
    const { state } = this.view;
    const diagnostics = answer.diagnoses.map((diagnosis) => this.diagnosticOf(diagnosis));
    this.view.dispatch(setDiagnostics(state, diagnostics), { effects: setChecksums.of(answer.sums) });
    this.list.show(answer);
  }

  private mendAll(): void {
    const { question, answer } = this.shown ?? {};
    if (answer?.mended && question?.text === this.text) this.mend(answer.mended.text);
  }

  /** The pane takes the new text as one step of its undo history. */
  private mend(text: string): void {
    if (text === this.text) return;
    this.workspace.program.mend(text);
    this.view.dispatch({ effects: EditorView.announce.of('Fixed. Undo takes it back.') });
    this.ask();
  }

  private visit(diagnosis: Diagnosis): void {
    const anchor = this.diagnosticOf(diagnosis).from;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }
}
