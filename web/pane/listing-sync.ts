import { isolateHistory } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { type Dialect, ListingError } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { withoutHeader } from '../traits.js';
import { button, make } from '../dom.js';

/** Whether the text says what the listing does and no more: a row that the loader skips is more. */
function amountsTo(text: string, listing: string, dialect: Dialect): boolean {
  const rowCount = (rows: string): number => withoutHeader(rows, dialect).match(/^.*\S/gm)?.length ?? 0;
  try {
    return text === listing || (rowCount(text) === rowCount(listing) && dialect.toListing(text) === listing);
  } catch (error) {
    if (error instanceof ListingError) return false;
    throw error;
  }
}

/** Replaces only what differs, so that the caret and the scrolling stay, as one step of the undo history. */
function rewrite(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: isolateHistory.of('full'),
  });
}

/** Keeps the pane's text and the machine's program from overwriting each other. */
export class ListingSync {
  private readonly keepButton = button('Keep this text', () => this.choose(this.text));
  readonly dom = make(
    'div',
    { className: 'pane-conflict', role: 'alert', hidden: true },
    make(
      'p',
      {},
      'This text and the program in the machine have both changed. Undo brings back the one that you do not choose.',
    ),
    this.keepButton,
    button('Take the machine’s', () => this.choose(this.workspace.program.listing())),
  );
  /** The machine's program when the two last agreed. */
  private agreed = '';
  /** Listing a program is slow beside comparing its bytes. */
  private seen: Uint8Array = new Uint8Array();

  constructor(
    private readonly workspace: Workspace,
    private readonly view: EditorView,
  ) {}

  private get text(): string {
    return this.view.state.doc.toString();
  }

  /** Takes up the project that is in the workspace, and gives its text. */
  begin(): string {
    const { project, program } = this.workspace;
    this.agreed = project.draft?.agreed ?? program.listing();
    this.seen = new Uint8Array();
    this.dom.hidden = true;
    return project.draft?.text ?? this.agreed;
  }

  /** A text that is just the machine's listing is no draft. */
  store(): void {
    const { text, agreed } = this;
    this.workspace.change({ draft: text === agreed ? undefined : { text, agreed } });
  }

  watch(): void {
    const program = this.workspace.program.bytes();
    if (program.length === this.seen.length && program.every((byte, at) => byte === this.seen[at])) return;
    this.seen = program;
    this.reconcile();
  }

  /** Whether the text may replace the program. If not, the choice gets the focus. */
  mayOverwrite(): boolean {
    this.reconcile();
    if (!this.dom.hidden) this.keepButton.focus();
    return this.dom.hidden === true;
  }

  settle(): void {
    this.agreed = this.workspace.program.listing();
    this.dom.hidden = true;
    this.store();
  }

  private reconcile(): void {
    const listing = this.workspace.program.listing();
    if (listing === this.agreed) this.dom.hidden = true;
    else if (amountsTo(this.text, listing, this.workspace.dialect)) this.settle();
    else if (amountsTo(this.text, this.agreed, this.workspace.dialect)) this.follow(listing);
    else this.dom.hidden = false;
  }

  private follow(text: string): void {
    rewrite(this.view, text);
    this.settle();
  }

  /** The machine's version passes through the editor, so that Undo reaches it even after it has been run over. */
  private choose(text: string): void {
    rewrite(this.view, this.workspace.program.listing());
    this.follow(text);
    this.view.focus();
  }
}
