import { type EnvelopeState, runEnvelope, silentEnvelope } from './envelope.js';
import {
  cyclesUntilRise,
  type OscillatorState,
  resetOscillator,
  runOscillator,
  waveOf,
} from './oscillator.js';
import { Control, REGISTER_COUNT, REGISTERS_PER_VOICE, SidRegister } from './registers.js';

export const VOICE_COUNT = 3;
export const THIRD_VOICE = 2;

/** Times any frequency, this many cycles is still exact in a double. */
const LONGEST_RUN = 2 ** 32;
/** Twelve days. One statement at an extremely low speed can take far longer, and the rest is then left out. */
const LONGEST_CATCH_UP = 2 ** 40;

export interface VoicesState {
  readonly registers: Uint8Array;
  /** The cycle up to which the oscillators and envelopes have been worked out. */
  moment: number;
  readonly oscillators: OscillatorState[];
  readonly envelopes: EnvelopeState[];
}

/** The voice that can synchronise or ring-modulate this one. */
function before(voice: number): number {
  return (voice + VOICE_COUNT - 1) % VOICE_COUNT;
}

/** The digital half of the chip. It is exact to the cycle, so one long run ends just as many short ones do. */
export class Voices {
  constructor(
    readonly state: VoicesState = {
      registers: new Uint8Array(REGISTER_COUNT),
      moment: 0,
      oscillators: Array.from({ length: VOICE_COUNT }, resetOscillator),
      envelopes: Array.from({ length: VOICE_COUNT }, silentEnvelope),
    },
  ) {}

  /** True if nothing will be heard until a register is written. */
  get areSilent(): boolean {
    return this.state.envelopes.every(({ stage, level }) => level === 0 && stage !== 'attack');
  }

  copy(): Voices {
    const { registers, moment, oscillators, envelopes } = this.state;
    return new Voices({
      registers: registers.slice(),
      moment,
      oscillators: oscillators.map((oscillator) => ({ ...oscillator })),
      envelopes: envelopes.map((envelope) => ({ ...envelope })),
    });
  }

  write(register: number, value: number, moment: number): void {
    this.runUntil(moment);
    const voice = Math.floor(register / REGISTERS_PER_VOICE);
    const isControl = voice < VOICE_COUNT && register % REGISTERS_PER_VOICE === SidRegister.control;
    if (isControl) this.changeControl(voice, value);
    this.state.registers[register] = value;
  }

  runUntil(moment: number): void {
    const cycles = Math.min(moment - this.state.moment, LONGEST_CATCH_UP);
    if (cycles <= 0) return;
    this.state.moment = moment;
    for (let left = cycles; left > 0;) left -= this.runOscillators(Math.min(left, LONGEST_RUN));
    for (let voice = 0; voice < VOICE_COUNT; voice++) {
      const attackDecay = this.byte(voice, SidRegister.attackDecay);
      const sustainRelease = this.byte(voice, SidRegister.sustainRelease);
      runEnvelope(this.state.envelopes[voice], attackDecay, sustainRelease, cycles);
    }
  }

  hasWaveform(voice: number): boolean {
    return this.control(voice) >= Control.triangle;
  }

  wave(voice: number): number {
    const { oscillators } = this.state;
    const pulseWidth = this.word(voice, SidRegister.pulseWidthLow) & 0xfff;
    return waveOf(oscillators[voice], this.control(voice), pulseWidth, oscillators[before(voice)]);
  }

  level(voice: number): number {
    return this.state.envelopes[voice].level;
  }

  private changeControl(voice: number, control: number): void {
    const { oscillators, envelopes } = this.state;
    if (control & Control.test) oscillators[voice] = resetOscillator();
    if ((control ^ this.control(voice)) & Control.gate)
      envelopes[voice].stage = control & Control.gate ? 'attack' : 'release';
  }

  /** Stops early where one voice restarts another, and returns the cycles that it ran. */
  private runOscillators(most: number): number {
    let cycles = most;
    let restarted = 0;
    for (let voice = 0; voice < VOICE_COUNT; voice++) {
      if (!(this.control(voice) & Control.sync)) continue;
      const wait = cyclesUntilRise(this.state.oscillators[before(voice)], this.frequency(before(voice)));
      if (wait > cycles) continue;
      restarted = (wait === cycles ? restarted : 0) | (1 << voice);
      cycles = wait;
    }
    for (let voice = 0; voice < VOICE_COUNT; voice++) {
      const oscillator = this.state.oscillators[voice];
      runOscillator(oscillator, this.frequency(voice), cycles);
      if (restarted & (1 << voice)) oscillator.phase = 0;
    }
    return cycles;
  }

  /** The test bit holds an oscillator still. */
  private frequency(voice: number): number {
    return this.control(voice) & Control.test ? 0 : this.word(voice, SidRegister.frequencyLow);
  }

  private control(voice: number): number {
    return this.byte(voice, SidRegister.control);
  }

  private word(voice: number, register: number): number {
    return this.byte(voice, register) | (this.byte(voice, register + 1) << 8);
  }

  private byte(voice: number, register: number): number {
    return this.state.registers[voice * REGISTERS_PER_VOICE + register];
  }
}
