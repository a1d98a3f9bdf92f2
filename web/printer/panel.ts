import { button, make } from '../dom.js';
import type { Workspace } from '../model/workspace.js';
import { Modal } from '../shell/modal.js';
import { saveFile } from '../transfer/downloads.js';
import { asFileName } from '../transfer/titles.js';
import './panel.css';

/** How near its end the paper must be scrolled to follow the printer. */
const FOLLOWING_PIXELS = 24;

/** The printout, which goes on growing while it is shown. */
export class PrintoutPanel {
  private readonly dialog = make('dialog', { id: 'printout', ariaLabel: 'Printout' });
  private readonly paper = make('pre', { tabIndex: 0, role: 'region', ariaLabel: 'Paper' });
  private readonly modal: Modal;
  private shown = '';

  constructor(
    private readonly workspace: Workspace,
    focusKeys: () => void,
  ) {
    const { dialog } = this;
    const header = make(
      'header',
      {},
      make('h2', {}, 'Printout'),
      button('Download', () => this.download()),
      button('Clear', () => this.clear()),
      button('Close', () => dialog.close()),
    );
    dialog.append(make('div', {}, header, this.paper));
    document.body.append(dialog);
    this.modal = new Modal(dialog, workspace, focusKeys);
    workspace.on('changed', () => dialog.open && this.show());
  }

  open(): void {
    this.modal.show();
    this.show();
  }

  private show(): void {
    const { paper, shown } = this;
    const { text } = this.workspace.printout;
    if (text === shown) return;
    const isAtEnd = paper.scrollHeight - paper.scrollTop - paper.clientHeight < FOLLOWING_PIXELS;
    paper.textContent = this.shown = text;
    if (isAtEnd) paper.scrollTop = paper.scrollHeight;
  }

  private download(): void {
    const { project, printout } = this.workspace;
    saveFile(asFileName(`${project.title} printout`, 'txt'), printout.text);
  }

  private clear(): void {
    this.dialog.close();
    this.workspace.printout.clear();
  }
}
