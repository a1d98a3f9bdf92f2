import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { C128 } from '../../../interpreter/index.js';
import { Sid } from '../../../machine/c128/chips/sid.js';
import { Clock } from '../../../machine/c128/timing/clock.js';
import { between, CLOCK, duration, hear, listening, loudness, pitch, RATE, SID, strength } from './ear.js';

const [GATE, SYNC, RING, TEST, TRIANGLE, SAWTOOTH, PULSE, NOISE] = [1, 2, 4, 8, 16, 32, 64, 128];
const [OSCILLATOR_3, ENVELOPE_3] = [SID + 27, SID + 28];

function start(c128: C128, control: number, { voice = 1, hertz = 440, width = 2048, adsr = 0x00f0 } = {}) {
  const first = SID + 7 * (voice - 1);
  const frequency = Math.round((hertz * 2 ** 24) / CLOCK);
  [frequency, frequency >> 8, width, width >> 8, 0, adsr >> 8, adsr].forEach((value, register) =>
    c128.poke(first + register, value & 255),
  );
  c128.poke(first + 4, control);
  return c128;
}

function steady(c128: C128): Float32Array {
  return between(hear(c128, 0.15), 0.05, 0.15);
}

/** The second, third and fourth, as shares of the first. */
function harmonics(samples: Float32Array): number[] {
  return [2, 3, 4].map((number) => strength(samples, 440 * number) / strength(samples, 440));
}

function near(...values: number[]) {
  return values.map((value) => expect.closeTo(value, 1.7));
}

describe('a voice', () => {
  it.each([1, 2, 3])('%i sounds at the pitch that its registers give', (voice) => {
    expect(pitch(steady(start(listening(), TRIANGLE | GATE, { voice })))).toBeCloseTo(440, 0);
  });

  it.each([
    ['triangle', TRIANGLE, 0, [0, 1 / 9, 0]],
    ['sawtooth', SAWTOOTH, 0, [1 / 2, 1 / 3, 1 / 4]],
    ['square', PULSE, 2048, [0, 1 / 3, 0]],
    ['quarter pulse', PULSE, 1024, [Math.SQRT1_2, 1 / 3, 0]],
  ])('has the harmonics of a %s', (_, waveform, width, expected) => {
    expect(harmonics(steady(start(listening(), waveform | GATE, { width })))).toEqual(near(...expected));
  });

  it('makes noise that is loud and has no note in it', () => {
    const noise = steady(start(listening(), NOISE | GATE, { hertz: 2000 }));
    expect(loudness(noise)).toBeGreaterThan(0.08);
    for (let hertz = 500; hertz <= 8000; hertz += 500) expect(strength(noise, hertz)).toBeLessThan(0.02);
  });

  it('repeats at the pitch of the voice that synchronises it', () => {
    const c128 = start(listening(), 0, { voice: 3, hertz: 300 });
    const sound = steady(start(c128, SAWTOOTH | SYNC | GATE, { hertz: 750 }));
    expect(Math.min(strength(sound, 600), strength(sound, 900))).toBeGreaterThan(0.04);
    expect(strength(sound, 750)).toBeLessThan(0.002);
  });

  it('gives the sum and the difference when it is ring-modulated', () => {
    const c128 = start(listening(), 0, { voice: 3, hertz: 170 });
    const sound = steady(start(c128, TRIANGLE | RING | GATE, { hertz: 1000 }));
    expect(Math.min(strength(sound, 830), strength(sound, 1170))).toBeGreaterThan(0.09);
    expect(strength(sound, 1000)).toBeLessThan(0.002);
  });

  it('is held still by the test bit', () => {
    const c128 = start(listening(), SAWTOOTH | TEST | GATE, { voice: 3 });
    expect(loudness(steady(c128))).toBeLessThan(0.001);
    expect(c128.peek(OSCILLATOR_3)).toBe(0);
  });

  it("rises, decays, holds and dies in the data sheet's times", () => {
    // An attack of 250 ms, a decay of 300, two thirds for sustain, and a release of 750.
    const c128 = start(listening(), PULSE | GATE, { hertz: 1000, adsr: 0x98a9 });
    const held = hear(c128, 0.5);
    c128.poke(SID + 4, PULSE);
    const released = hear(c128, 0.7);
    const full = loudness(steady(start(listening(), PULSE | GATE, { hertz: 1000 })));
    const level = (sound: Float32Array) => (at: number) =>
      loudness(between(sound, at - 0.001, at + 0.001)) / full;
    expect([0.061, 0.122, 0.243, 0.26, 0.3, 0.49].map(level(held))).toEqual(
      near(0.25, 0.5, 0.99, 0.83, 0.67, 0.67),
    );
    // The level falls by 77 in as many ticks of 977 cycles, by 39 more at half that pace, and by 28 at a quarter.
    expect([0.0736, 0.148, 0.255, 0.66].map(level(released))).toEqual(near(93 / 255, 54 / 255, 26 / 255, 0));
  });

  it('sounds for as long as a program holds its gate', () => {
    const c128 = start(listening(), 0);
    c128.type('poke54276,17:sleep1:poke54276,16\n');
    expect(duration(hear(c128, 1.5))).toBeCloseTo(1, 1);
  });
});

describe('the filter and the volume', () => {
  /** How much of a note passes, with the cutoff at 1,000 Hz. */
  function gain(mode: number, hertz: number, resonanceRouting = 1, voice = 1): number {
    const c128 = listening();
    [7, 20, resonanceRouting, mode].forEach((value, index) => c128.poke(SID + 21 + index, value));
    const [filtered, plain] = [c128, listening()].map((machine) =>
      strength(steady(start(machine, TRIANGLE | GATE, { hertz, voice })), hertz),
    );
    return filtered / plain;
  }

  it.each([
    ['low pass', 0x1f, [0.99, 0.71, 0.11]],
    ['band pass', 0x2f, [0.33, 0.71, 0.33]],
    ['high pass', 0x4f, [0.11, 0.71, 0.99]],
    ['notch', 0x5f, [0.88, 0, 0.88]],
  ])('is a %s of two poles', (_, mode, expected) => {
    const gains = [333, 1000, 3000].map((hertz) => gain(mode, hertz));
    expect(gains).toEqual(expected.map((value) => expect.closeTo(value, 1)));
  });

  it('lifts the cutoff with resonance, and leaves alone a voice that is not sent through it', () => {
    expect(gain(0x1f, 1000, 0xf1)).toBeCloseTo(1.7, 1);
    expect(gain(0x1f, 3000, 0x06)).toBeCloseTo(1);
  });

  it('scales by the volume, and can leave voice 3 out', () => {
    expect([gain(5, 440, 0), gain(0x8f, 440, 0), gain(0x8f, 440, 0, 3)]).toEqual(near(1 / 3, 1, 0));
  });

  it('clicks when the volume changes', () => {
    const c128 = listening();
    c128.poke(SID + 24, 0);
    expect(loudness(hear(c128, 0.01))).toBeGreaterThan(0.03);
  });

  it('rings for CHR$(7), and the bell dies away', () => {
    const c128 = listening();
    c128.type('printchr$(7)\n');
    const bell = hear(c128, 1.2);
    expect(pitch(between(bell, 0.15, 0.25))).toBeCloseTo((0x3000 * CLOCK) / 2 ** 24, 0);
    expect(loudness(between(bell, 1.1, 1.2))).toBeLessThan(1e-6);
  });
});

describe('voice 3, when read', () => {
  const DICE = 'poke54287,255:poke54290,129:fori=1to60:printpeek(54299);:next\n';

  it('gives random numbers from its noise, with no notice', () => {
    const c128 = new C128();
    c128.type(DICE);
    c128.run();
    expect(new Set(c128.screenText().split('NEXT')[1].match(/\d+/g)).size).toBeGreaterThan(45);
    expect(c128.notices).toEqual([]);
  });

  it('has the noise of a 23-bit register that is shifted a bit at a time', () => {
    const clock = new Clock();
    const sid = new Sid(clock);
    sid.write(15, 0x80);
    sid.write(18, NOISE);
    let bits = 0x7fffff;
    for (let shifts = 1; shifts < 200; shifts++) {
      for (let shift = 0; shift < shifts; shift++)
        bits = ((bits << 1) | (((bits >> 22) ^ (bits >> 17)) & 1)) & 0x7fffff;
      clock.charge(32 * shifts);
      expect(sid.read(27)).toBe(
        parseInt([20, 18, 14, 11, 9, 5, 2, 0].map((bit) => (bits >> bit) & 1).join(''), 2),
      );
    }
  });

  it('gives its envelope, and a look changes nothing', () => {
    const c128 = start(new C128(), GATE, { voice: 3, adsr: 0xa0f0 });
    c128.advance(0.25);
    const before = c128.snapshot();
    expect(Math.abs(c128.peek(ENVELOPE_3) - (0.25 * CLOCK) / 1954)).toBeLessThan(2);
    expect(Buffer.compare(c128.snapshot(), before)).toBe(0);
  });

  it('is the same after one long wait as when it is read at every cycle', () => {
    const write = fc.tuple(fc.nat(20), fc.nat(255), fc.nat(600));
    const property = fc.property(fc.array(write, { minLength: 60, maxLength: 60 }), (writes) => {
      const clock = new Clock();
      const [lazy, eager] = [new Sid(clock), new Sid(clock)];
      for (const [register, value, cycles] of writes) {
        for (let cycle = 0; cycle < cycles; cycle++) {
          clock.charge(1);
          eager.read(27);
        }
        for (const sid of [lazy, eager]) sid.write(register, value);
      }
      expect(lazy.state).toEqual(eager.state);
    });
    fc.assert(property, { numRuns: 15 });
  });

  it('leaves the same machine whether or not anyone listens', () => {
    const [heard, unheard] = [RATE, 0].map((rate) => {
      const c128 = new C128();
      c128.sampleRate = rate;
      c128.type(DICE);
      hear(c128, 0.5);
      return c128.snapshot();
    });
    expect(Buffer.compare(heard, unheard)).toBe(0);
  });
});

describe('takeAudio', () => {
  it('gives nothing until there is a sample rate, and refuses a wrong one', () => {
    const c128 = new C128();
    expect(hear(c128, 1)).toHaveLength(0);
    for (const rate of [-1, 0.5, NaN, 1e9]) expect(() => (c128.sampleRate = rate)).toThrow(/sample rate/);
    c128.sampleRate = 8000;
    expect(Math.abs(hear(c128, 0.5).length - 4000)).toBeLessThanOrEqual(1);
  });

  it('gives the same samples however the time is sliced', () => {
    const [whole, sliced] = [1, 64].map((slices) => {
      const c128 = start(listening(), SAWTOOTH | GATE);
      c128.type('fori=1to99:poke54273,i:next\n');
      return Array.from({ length: slices }, () => [...hear(c128, 0.25 / slices)]).flat();
    });
    expect(loudness(Float32Array.from(whole))).toBeGreaterThan(0.05);
    expect(sliced).toEqual(whole);
  });

  it('keeps only the last ten seconds', () => {
    const c128 = new C128();
    c128.sampleRate = 8000;
    expect(hear(c128, 100)).toHaveLength(80_000);
    expect(c128.takeAudio()).toHaveLength(0);
  });

  it('goes on with the note that a restored machine was playing', () => {
    const original = start(listening(), TRIANGLE | GATE, { voice: 3 });
    hear(original, 0.1);
    const copy = listening();
    copy.restore(original.snapshot());
    const [expected, sound] = [original, copy].map(steady);
    expect(pitch(sound)).toBeCloseTo(440, 0);
    expect(loudness(sound.map((sample, index) => sample - expected[index]))).toBeLessThan(0.001);
    expect(copy.peek(OSCILLATOR_3)).toBe(original.peek(OSCILLATOR_3));
  });
});
