import { button, make } from '../dom.js';
import type { Workspace } from '../model/workspace.js';
import { saveFile } from '../transfer/downloads.js';
import { asFileName } from '../transfer/titles.js';
import './panel.css';

/** How near its end the paper must be scrolled to follow the printer. */
const FOLLOWING_PIXELS = 24;

/** The printout, which goes on growing while it is shown. */
export class PrintoutPanel {
  private readonly dialog = make('dialog', { id: 'printout', ariaLabel: 'Printout' });
  private readonly paper = make('pre', { tabIndex: 0, role: 'region', ariaLabel: 'Paper' });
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
    dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
    dialog.addEventListener('close', focusKeys);
    workspace.on('opened', () => dialog.close());
    workspace.on('changed', () => dialog.open && this.show());
  }

  open(): void {
    this.dialog.showModal();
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
