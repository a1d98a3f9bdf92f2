import { describe, expect, test } from 'vitest';
import { typed } from './console.js';

const RATE = 24_000;

/** The first second of a line's sound. Typing it and reading it take next to no time. */
function soundOf(line: string) {
  const astrocade = typed();
  astrocade.speed = 1e6;
  astrocade.sampleRate = RATE;
  astrocade.type(`${line}\n`);
  astrocade.advance(1);
  // A line that fails is silent too.
  expect(astrocade.lastError).toBeUndefined();
  return astrocade.takeAudio();
}

const during = (samples: Float32Array, from: number, to: number) => samples.subarray(from * RATE, to * RATE);
const peakOf = (samples: Float32Array) => samples.reduce((peak, level) => Math.max(peak, Math.abs(level)), 0);

function pitchOf(samples: Float32Array) {
  const rises = samples.filter((level, at) => level > 0 && samples[at - 1] <= 0).length;
  return (rises * RATE) / samples.length;
}

describe('a voice', () => {
  test.each([
    ['&(16)=71;&(17)=112;&(22)=15', 110],
    ['TA=112;VA=15', 110],
    ['TB=55;VB=15', 222],
    ['MO=35;TC=55;VC=15', 444],
  ])('after %s sounds at %i Hz', (line, pitch) => expect(pitchOf(soundOf(line))).toBeCloseTo(pitch, -0.5));

  test('is not cut off by the note of a key that was typed just before', () => {
    expect(pitchOf(soundOf('NT=9\nNT=0;TA=112;VA=15'))).toBeCloseTo(110, -0.5);
  });

  test('is as loud as its volume, and adds to the others', () => {
    const peaks = ['VA=0', 'VA=5', 'VA=15', 'VA=15;VB=15;VC=15'].map((line) =>
      peakOf(soundOf(`TA=99,TB=99,TC=99;${line}`)),
    );
    expect(peaks.map((peak) => Math.round(peak * 60))).toEqual([0, 5, 15, 45]);
  });

  test('follows the ports alone while NT is -1', () => {
    expect(peakOf(soundOf('NT=-1;VA=15'))).toBe(0);
    expect(pitchOf(soundOf('NT=-1;&(17)=112;&(22)=15;TA=9'))).toBeCloseTo(110, -0.5);
  });

  test('swings to a higher pitch with VR, as slowly as VF says', () => {
    const sound = soundOf('TA=9;VR=36;VF=3;VA=15');
    const [low, high] = [during(sound, 0.02, 0.12), during(sound, 0.17, 0.27)].map(pitchOf);
    expect([low, high]).toEqual([expect.closeTo(1243, -1.5), expect.closeTo(2486, -1.5)]);
  });

  test('is joined or bent by noise, with NM and NV', () => {
    expect([peakOf(soundOf('NM=2;NV=240')), peakOf(soundOf('NV=240'))]).toEqual([0.25, 0]);
    expect(pitchOf(soundOf('NM=2;NV=240'))).toBeGreaterThan(3000);
    expect(pitchOf(soundOf('TA=112;VA=15;NM=1;NV=63'))).toBeGreaterThan(150);
  });
});

describe('a note', () => {
  test.each([
    ['MU="1"', 262],
    ['MU="6"', 440],
    ['MU=98;MU="1"', 523],
    ['MU=99;MU="6"', 220],
    ['MU="+";MU="1"', 277],
    ['MU="-";MU="1"', 247],
    ['PRINT "5"', 392],
  ])('of %s is within 2%% of %i Hz', (line, pitch) => {
    expect(Math.abs(pitchOf(soundOf(`NT=70;${line}`)) / pitch - 1)).toBeLessThan(0.02);
  });

  test('lasts NT sixtieths at any speed; a 0 holds it, and a space rests', () => {
    const sound = soundOf('NT=12;PRINT "30 3"');
    const parts = [0, 0.2, 0.4, 0.6, 0.8].map((start) => during(sound, start + 0.01, start + 0.19));
    expect(parts.map((part) => Math.round(pitchOf(part) / 110))).toEqual([3, 3, 0, 3, 0]);
  });

  test('is not played while NT is 0', () => expect(peakOf(soundOf('PRINT "123";MU="5"'))).toBe(0));
});
