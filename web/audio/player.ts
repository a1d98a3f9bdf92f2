import type { Workspace } from '../model/workspace.js';
import { PROCESSOR } from './processor-name.js';
import workletAddress from './worklet.js?worker&url';

/** Hands each frame's sound to the worklet. A machine that is paused, held or hidden makes none. */
export async function play(workspace: Workspace, context: AudioContext): Promise<void> {
  await context.audioWorklet.addModule(workletAddress);
  const speaker = new AudioWorkletNode(context, PROCESSOR, { numberOfInputs: 0, outputChannelCount: [1] });
  speaker.connect(context.destination);
  workspace.on('frame', () => {
    const samples = workspace.takeAudio(context.state === 'running' ? Math.round(context.sampleRate) : 0);
    if (samples.length > 0) speaker.port.postMessage(samples, [samples.buffer]);
  });
}
