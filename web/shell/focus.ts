/** Gives the keyboard back to the machine whenever it would otherwise go nowhere. */
export function keepFocus(focusMachine: () => void): void {
  // Whoever clicks a button outside the pane wants to go on typing. Whoever tabbed to it keeps their place.
  addEventListener('click', ({ detail: clicks }) => {
    const hasClickedButton = clicks > 0 && document.activeElement?.matches('button:not(#pane *)');
    if (hasClickedButton || (isUnfocused() && !isSelecting())) focusUnlessInDialog();
  });
  addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey } = event;
    if (isPasteKey(event)) focusForPaste();
    if (ctrlKey || metaKey) return;
    if (isUnfocused() ? key !== 'Tab' : isOnButton() && isCharacter(event)) focusUnlessInDialog();
  });

  /** The browser pastes where the focus is once the key has been handled. */
  function focusForPaste(): void {
    if (document.activeElement?.matches('input:not([type=checkbox]), textarea, [contenteditable]')) return;
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    focusMachine();
  }

  function focusUnlessInDialog(): void {
    if (!document.querySelector('dialog[open]')) focusMachine();
  }
}

/** A layout without Latin letters pastes with the key that is in the place of V. */
function isPasteKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const isV = /^[ -~]$/.test(key) ? key.toLowerCase() === 'v' : code === 'KeyV';
  return !altKey && (ctrlKey || metaKey ? isV : shiftKey && key === 'Insert');
}

/** A space presses a button, and Alt with a–z or a digit is the browser's. On a Mac, Alt also types signs such as #. */
function isCharacter({ key, altKey }: KeyboardEvent): boolean {
  return (altKey ? /^[^\sa-z\d]$/i : /^\S$/).test(key);
}

function isUnfocused(): boolean {
  return document.activeElement === document.body;
}

function isOnButton(): boolean {
  return document.activeElement?.matches('button, summary') ?? false;
}

/** Moving the focus would drop the selection before it could be copied. */
function isSelecting(): boolean {
  return getSelection()?.isCollapsed === false;
}
