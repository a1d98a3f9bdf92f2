import { byId, onClick } from '../dom.js';

const FOLDED = 'visually-hidden';

/**
 * Keeps the latest message in sight. On an upright phone, where the list has little height, earlier messages that
 * do not fit whole are folded away behind a button that counts them. A screen reader still gets them all.
 */
export function fitMessages(list: HTMLElement): void {
  const notes = byId('notes', HTMLElement);
  const earlier = byId('earlier-messages', HTMLElement);
  const isOpen = (): boolean => earlier.ariaExpanded === 'true';
  const fit = (): void => {
    for (const message of list.children) message.classList.remove(FOLDED);
    if (isOpen()) return;
    const count = foldOverflow(list);
    earlier.hidden = count === 0;
    earlier.textContent = `+${count}`;
    notes.scrollTop = notes.scrollHeight;
  };
  const open = (isWanted: boolean): void => {
    earlier.ariaExpanded = String(isWanted);
    fit();
  };
  onClick('earlier-messages', () => open(!isOpen()));
  list.addEventListener('focusin', () => list.querySelector(`.${FOLDED}:focus-within`) && open(true));
  new MutationObserver(() => open(false)).observe(list, { childList: true, subtree: true });
  const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const box of [byId('border', HTMLElement), byId('dock', HTMLElement)]) resizes.observe(box);
}

/** Folds the oldest messages until the rest fit, and returns how many it folded. */
function foldOverflow(list: HTMLElement): number {
  let count = 0;
  while (count < list.childElementCount - 1 && list.scrollHeight > list.clientHeight + 1)
    list.children[count++].classList.add(FOLDED);
  return count;
}
