import type { Workspace } from '../model/workspace.js';

/** Shows a dialog over the page. Escape, a click beside it or the opening of another project closes it. */
export class Modal {
  constructor(
    private readonly dialog: HTMLDialogElement,
    workspace: Workspace,
    private readonly focusKeys: () => void,
  ) {
    // The second click of a double click on the button that opens it lands beside it.
    dialog.addEventListener(
      'click',
      ({ target, detail: clicks }) => target === dialog && clicks < 2 && dialog.close(),
    );
    workspace.on('opened', () => dialog.close());
  }

  /**
   * A dialog that closes returns the focus at once to where it was, so the machine gets the focus first.
   * The `close` event would be too late for this: keys may be pressed before it arrives.
   */
  show(): void {
    this.focusKeys();
    this.dialog.showModal();
  }
}
