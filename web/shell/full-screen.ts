import { byId } from '../dom.js';
import { attempt } from '../model/attempt.js';
import type { Workspace } from '../model/workspace.js';

export function installFullScreen(workspace: Workspace): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-action="full-screen"]')) {
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener('click', () => attempt(workspace, 'Full screen was refused', toggleFullScreen));
  }
}

/** Where the browser allows it, a tap on Escape stays RUN/STOP, and holding it leaves full screen. */
async function toggleFullScreen(): Promise<void> {
  byId('menu', HTMLDialogElement).close();
  if (document.fullscreenElement) return document.exitFullscreen();
  await enterFullScreen();
  // Chrome has a call of its own for the lock.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(['Escape']).catch(() => undefined);
}

/** Firefox and Safari take the lock as an option. A device that cannot lock its keys may refuse the whole request. */
async function enterFullScreen(): Promise<void> {
  const page = document.documentElement;
  await page.requestFullscreen({ keyboardLock: 'browser' } as FullscreenOptions).catch((error: Error) => {
    if (error.name !== 'NotSupportedError') throw error;
    return page.requestFullscreen();
  });
}
