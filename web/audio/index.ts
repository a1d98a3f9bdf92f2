import type { Workspace } from '../model/workspace.js';
import { quietly } from '../storage/services.js';
import { attempt } from '../model/attempt.js';
import { byId } from '../dom.js';

/** A browser lets sound start only inside one of these, and may stop it again, as a phone does for a call. */
const GESTURES = ['keydown', 'pointerup', 'click'];
const MUTED_KEY = 'basic128 muted';

/** The mute button, and just enough to start the sound. The rest is loaded at the first key or touch. */
export function installAudio(workspace: Workspace): void {
  const mute = byId('mute', HTMLElement);
  let context: AudioContext | undefined;
  let isMuted = wasMuted();
  mute.ariaPressed = String(isMuted);

  const wake = (): void => {
    if (isMuted) return;
    context ??= openContext(workspace);
    if (context.state !== 'running') void context.resume();
  };

  // A page that is served over plain HTTP has no worklets.
  mute.hidden = !('AudioWorkletNode' in window);
  if (mute.hidden) return;
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true });
  mute.addEventListener('click', () => {
    isMuted = !isMuted;
    mute.ariaPressed = String(isMuted);
    rememberMuted(isMuted);
    if (isMuted) void context?.suspend();
    else wake();
  });
}

function openContext(workspace: Workspace): AudioContext {
  // Otherwise an iPhone's silent switch silences the page.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  const context = new AudioContext();
  attempt(workspace, 'The sound could not start', async () =>
    (await import('./player.js')).play(workspace, context),
  );
  return context;
}

function wasMuted(): boolean {
  return quietly(() => localStorage.getItem(MUTED_KEY)) === 'true';
}

/** Where storage is refused, Mute lasts for this visit. */
function rememberMuted(isMuted: boolean): void {
  quietly(() => localStorage.setItem(MUTED_KEY, String(isMuted)));
}
