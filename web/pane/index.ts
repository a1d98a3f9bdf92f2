import { history, historyKeymap, standardKeymap, undo } from '@codemirror/commands';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { ListingSync } from './listing-sync.js';
import { breakpointGutter, statementMark, toggleBreakpoint } from './breakpoints.js';
import { checksumGutter, schemeChooser } from './checksum-gutter.js';
import { colouring } from './colours.js';
import { button, make } from '../dom.js';
import { Findings } from './findings.js';
import { keywordHelp } from './help.js';
import { Inspector } from './inspector.js';
import './pane.css';

const WATCH_MS = 150;

const focusMachine = (): void => document.getElementById('keyboard')?.focus();

class Pane {
  readonly view = new EditorView();
  private readonly help = make('p', { className: 'pane-help', tabIndex: 0 });
  private readonly schemes = schemeChooser();
  private readonly schemesLabel = make('label', { className: 'pane-schemes' }, 'Checksums', this.schemes);
  private readonly continueButton = button('Continue', () => this.proceed(), 'F8');
  private readonly findings: Findings;
  private readonly sync: ListingSync;
  private readonly inspector: Inspector;
  /** The project that Run opens takes over the editor as it is, with its caret and its undo history. */
  private isStarting = false;

  constructor(
    private readonly workspace: Workspace,
    host: HTMLElement,
  ) {
    this.findings = new Findings(workspace, this.view, this.schemes);
    this.sync = new ListingSync(workspace, this.view);
    this.inspector = new Inspector(workspace, this.view);
    const parts = [
      this.toolbar(),
      this.sync.dom,
      this.view.dom,
      this.help,
      this.inspector.dom,
      this.findings.dom,
      this.schemesLabel,
    ];
    host.append(make('div', { className: 'pane', onkeydown: (event) => this.onKey(event) }, ...parts));
    workspace.on('arrived', () => this.isStarting || this.begin());
    setInterval(() => host.offsetWidth > 0 && this.watch(), WATCH_MS);
    this.begin();
  }

  private toolbar(): HTMLElement {
    return make(
      'div',
      { className: 'pane-tools' },
      Object.assign(
        button('Run', () => this.run(), 'Ctrl+Enter'),
        { className: 'pane-run' },
      ),
      button('Step', () => this.workspace.debugging.step(), 'F10'),
      this.continueButton,
      button('Breakpoint', () => toggleBreakpoint(this.view, this.workspace), 'F9'),
      button('Undo', () => undo(this.view), 'Ctrl+Z'),
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.run();
    else if (event.key === 'F8') this.proceed();
    else if (event.key === 'F9') toggleBreakpoint(this.view, this.workspace);
    else if (event.key === 'F10') this.workspace.debugging.step();
    else return;
    event.preventDefault();
  }

  private extensions(): Extension {
    const { dialect } = this.workspace;
    return [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder(traitsOf(dialect).sampleLine),
      colouring(dialect),
      keywordHelp(this.help, dialect),
      breakpointGutter(this.workspace),
      checksumGutter,
      statementMark,
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'Listing', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onEdit()),
    ];
  }

  private begin(): void {
    this.view.setState(EditorState.create({ doc: this.sync.begin(), extensions: this.extensions() }));
    this.schemesLabel.hidden = !traitsOf(this.workspace.dialect).hasChecksums;
    this.inspector.forget();
    this.findings.refresh();
  }

  private onEdit(): void {
    this.sync.store();
    this.findings.refresh();
  }

  private watch(): void {
    this.sync.watch();
    this.inspector.watch();
    this.continueButton.ariaDisabled = String(!this.workspace.status.isHeld);
  }

  private run(): void {
    if (!this.sync.mayOverwrite()) return;
    this.isStarting = true;
    try {
      this.workspace.program.run(this.view.state.doc.toString());
      this.sync.settle();
      focusMachine();
    } catch (problem) {
      this.sync.store();
      this.workspace.complain(problem);
    } finally {
      this.isStarting = false;
    }
  }

  private proceed(): void {
    if (!this.workspace.status.isHeld) return;
    this.workspace.debugging.proceed();
    focusMachine();
  }
}

export function openPane(workspace: Workspace, host: HTMLElement): { focus(): void } {
  const { view } = new Pane(workspace, host);
  return { focus: () => view.focus() };
}
