import { byId } from '../dom.js';
import { attempt } from '../model/attempt.js';
import type { Workspace } from '../model/workspace.js';

export function installFullScreen(workspace: Workspace): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-action="full-screen"]')) {
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener('click', () => attempt(workspace, 'Full screen was refused', toggleFullScreen));
  }
}

async function toggleFullScreen(): Promise<void> {
  byId('menu', HTMLDialogElement).close();
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Where the browser allows it, a tap on Escape stays RUN/STOP, and holding it leaves full screen.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(['Escape']).catch(() => undefined);
}
