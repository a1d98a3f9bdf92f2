import type { Workspace } from '../model/workspace.js';
import { attempt } from '../model/attempt.js';
import { byId } from '../dom.js';

/** A browser lets sound start only inside one of these, and may stop it again, as a phone does for a call. */
const GESTURES = ['keydown', 'pointerup', 'click'];

/** The mute button, and just enough to start the sound. The rest is loaded at the first key or touch. */
export function installAudio(workspace: Workspace): void {
  const mute = byId('mute', HTMLElement);
  let context: AudioContext | undefined;
  let isMuted = false;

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
    if (isMuted) void context?.suspend();
    else wake();
  });
}

function openContext(workspace: Workspace): AudioContext {
  const context = new AudioContext();
  attempt(workspace, 'The sound could not start', async () =>
    (await import('./player.js')).play(workspace, context),
  );
  return context;
}
