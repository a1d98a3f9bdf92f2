import { describe, expect, it } from 'vitest';
import { C128 } from '../../../interpreter/index.js';
import { between, CLOCK, duration, hear, listening, loudness, pitch, strength } from './ear.js';

/** Envelope 0 becomes a triangle that follows the gate at once. */
const PLAIN = 'envelope0,0,0,15,0,0:';

function heard(line: string, seconds = 0.6): Float32Array {
  const c128 = listening();
  c128.type(`${line}\n`);
  const sound = hear(c128, seconds);
  // A line that fails is silent too.
  expect(c128.lastError).toBeUndefined();
  return sound;
}

const held = (line: string) => between(heard(line), 0.35, 0.6);
const hertzOf = (frequency: number) => (frequency * CLOCK) / 2 ** 24;

describe('SOUND', () => {
  it.each([1, 2, 3])('sounds voice %i at its frequency, for a jiffy longer than asked', (voice) => {
    const sound = heard(`sound${voice},10000,29,,,,0`, 0.9);
    expect(pitch(between(sound, 0.3, 0.5))).toBeCloseTo(hertzOf(10000), 0);
    expect(duration(between(sound, 0.02, 0.9))).toBeCloseTo(0.5, 1);
  });

  it('sweeps by its step at each jiffy', () => {
    const sound = heard('sound1,30000,60,1,0,200,0', 0.9);
    const fall = pitch(between(sound, 0.3, 0.4)) - pitch(between(sound, 0.8, 0.9));
    expect(fall / hertzOf(30 * 200)).toBeCloseTo(1, 1);
  });

  it('is as loud as VOL says', () => {
    const [soft, loud] = [5, 15].map((volume) => loudness(held(`vol${volume}:sound1,9000,99`)));
    expect(soft / loud).toBeCloseTo(1 / 3, 1);
  });
});

describe('PLAY', () => {
  const played = (notes: string) => between(heard(`${PLAIN}tempo16:play"t0${notes}"`, 1.2), 0.02, 1.2);

  it('sounds the A of octave 4 at 440 Hz', () => {
    expect(pitch(between(played('o4ha'), 0.2, 0.5))).toBeCloseTo(440, 0);
  });

  it('holds a quarter note for 288 / TEMPO frames, and a half note for twice that', () => {
    expect([duration(played('qa')), duration(played('ha'))]).toEqual([
      expect.closeTo(0.3, 1),
      expect.closeTo(0.6, 1),
    ]);
  });

  it('sounds a chord on three voices', () => {
    const chord = held(`${PLAIN}play"w v1t0c v2t0e v3t0g"`);
    for (const hertz of [261.6, 329.6, 392]) expect(strength(chord, hertz)).toBeGreaterThan(0.1);
  });

  it('is silent during a rest', () => {
    expect(loudness(held(`${PLAIN}play"t0wr"`))).toBeLessThan(0.001);
  });

  it('takes up the settings of FILTER at an X', () => {
    const [plain, filtered] = ['', 'x1'].map((x) => loudness(held(`${PLAIN}filter20,1:play"t0${x}o6wa"`)));
    expect(filtered / plain).toBeLessThan(0.1);
  });

  it('goes on from a snapshot taken in the middle of a string', () => {
    const [first, second] = [new C128(), new C128()];
    first.type('play"cdefgo2a":print"over"\n');
    first.advance(0.7);
    second.restore(first.snapshot());
    for (const c128 of [first, second]) c128.advance(2);
    expect(second.screenText()).toContain('\nOVER');
    expect(Buffer.compare(second.snapshot(), first.snapshot())).toBe(0);
  });
});
