/** Gives the keyboard back to the machine whenever it would otherwise go nowhere. */
export function keepFocus(focusMachine: () => void): void {
  // Whoever clicks a button outside the pane wants to go on typing. Whoever tabbed to it keeps their place.
  addEventListener('click', ({ detail: clicks }) => {
    const isOnButton = clicks > 0 && document.activeElement?.matches('button:not(#pane *)');
    if (isOnButton || (isUnfocused() && !isSelecting())) focusUnlessInDialog();
  });
  addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    // A button has no use for a character, unless it is the space that presses it.
    const isTypedOnButton = /^\S$/.test(key) && document.activeElement?.matches('button, summary');
    if ((isTypedOnButton || (isUnfocused() && key !== 'Tab')) && !ctrlKey && !metaKey) focusUnlessInDialog();
  });

  function focusUnlessInDialog(): void {
    if (!document.querySelector('dialog[open]')) focusMachine();
  }
}

function isUnfocused(): boolean {
  return document.activeElement === document.body;
}

/** Moving the focus would drop the selection before it could be copied. */
function isSelecting(): boolean {
  return getSelection()?.isCollapsed === false;
}
