import { describe, expect, it } from 'vitest';
import { Backlog } from '../../web/audio/backlog.js';

const RATE = 12_000;
const FRAME = RATE / 60;

/** Plays a slow sine that arrives in frames. `arrival` says when each comes, in samples of the sound card's time. */
function play(frames: number, arrival: (frame: number) => number) {
  const backlog = new Backlog(RATE);
  const output = new Float32Array(arrival(frames) + RATE / 2);
  for (let at = 0, frame = 0; at < output.length; at += 32) {
    for (; frame < frames && arrival(frame) <= at; frame++)
      backlog.add(
        new Float32Array(FRAME).map((_, index) => 0.5 + Math.sin((frame * FRAME + index) / 50) / 4),
      );
    backlog.playInto(output.subarray(at, at + 32));
  }
  const [first, last] = [output.findIndex((one) => one > 0.2), output.findLastIndex((one) => one > 0.2)];
  // Silence has no gap and no lag either.
  expect(last).toBeGreaterThan(first);
  return {
    hasGap: output.subarray(first, last).some((sample) => sample < 0.2),
    largestStep: output.reduce(
      (most, one, index) => Math.max(most, Math.abs(one - (output[index - 1] ?? 0))),
      0,
    ),
    lag: (last - arrival(frames - 1)) / RATE,
    end: output.at(-1),
  };
}

describe("the worklet's backlog", () => {
  it.each([0.999, 1, 1.001])('plays uneven frames without a gap when the clocks are as 1 to %f', (ratio) => {
    const { hasGap, lag } = play(3600, (frame) => (frame * ratio + (frame % 7 === 6 ? 1 : 0)) * FRAME);
    expect(hasGap).toBe(false);
    expect(lag).toBeLessThan(0.08);
  });

  it('fades out and in around a pause, and ends in silence', () => {
    const { hasGap, largestStep, end } = play(60, (frame) => frame * FRAME + (frame < 30 ? 0 : RATE));
    expect({ hasGap, end }).toEqual({ hasGap: true, end: 0 });
    expect(largestStep).toBeLessThan(0.03);
  });

  it('skips what has piled up', () => {
    expect(play(200, (frame) => Math.max(frame - 150, 0) * FRAME).lag).toBeLessThan(0.16);
  });
});
