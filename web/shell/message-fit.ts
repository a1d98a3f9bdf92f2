import { byId, onClick } from '../dom.js';

const FOLDED = 'visually-hidden';
/** Lets the list grow over the foot of the picture. */
const TALL = 'tall';

/**
 * Keeps the latest message in sight. On a phone, where the list has little height, earlier messages that
 * do not fit whole are folded away behind a button that counts them. A screen reader still gets them all.
 */
export function fitMessages(list: HTMLElement): void {
  const notes = byId('notes', HTMLElement);
  const earlier = byId('earlier-messages', HTMLElement);
  const isOpen = (): boolean => earlier.ariaExpanded === 'true';
  const fit = (): void => {
    for (const message of list.children) message.classList.remove(FOLDED);
    if (isOpen()) return;
    list.classList.remove(TALL);
    const count = foldOverflow(list);
    list.classList.add(TALL);
    earlier.hidden = count === 0;
    earlier.textContent = `+${count}`;
    // Which of the two scrolls depends on the size of the window.
    for (const box of [list, notes]) box.scrollTop = box.scrollHeight;
  };
  const open = (isWanted: boolean): void => {
    earlier.ariaExpanded = String(isWanted);
    fit();
  };
  onClick('earlier-messages', () => open(!isOpen()));
  new MutationObserver(() => open(false)).observe(list, { childList: true, subtree: true });
  const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const box of [byId('border', HTMLElement), byId('dock', HTMLElement)]) resizes.observe(box);
}

/** Folds the oldest messages until the rest fit, and returns how many it folded. One that offers a choice stays. */
function foldOverflow(list: HTMLElement): number {
  const foldable = [...list.children]
    .slice(0, -1)
    .filter((message) => !message.querySelector('button, input'));
  let count = 0;
  while (count < foldable.length && list.scrollHeight > list.clientHeight + 1)
    foldable[count++].classList.add(FOLDED);
  return count;
}
