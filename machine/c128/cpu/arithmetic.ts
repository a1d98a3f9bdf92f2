import { Flag, type Processor } from './processor.js';

function addBinary(cpu: Processor, value: number): void {
  const { a } = cpu.state;
  const sum = a + value + cpu.carry;
  cpu.set(Flag.carry, sum > 0xff);
  cpu.set(Flag.overflow, (a ^ sum) & (value ^ sum) & 0x80);
  cpu.state.a = cpu.result(sum);
}

/** In decimal mode, zero is the binary sum's; negative and overflow are taken before the tens are put right. */
export function add(cpu: Processor, value: number): void {
  const { a } = cpu.state;
  const units = (a & 15) + (value & 15) + cpu.carry;
  addBinary(cpu, value);
  if (!cpu.has(Flag.decimal)) return;
  const sum = (a & 0xf0) + (value & 0xf0) + (units > 9 ? 0x10 + ((units + 6) & 15) : units);
  cpu.set(Flag.negative, sum & 0x80);
  cpu.set(Flag.overflow, (a ^ sum) & (value ^ sum) & 0x80);
  cpu.set(Flag.carry, sum > 0x9f);
  cpu.state.a = (sum + cpu.carry * 0x60) & 0xff;
}

/** In decimal mode, all the flags are the binary difference's. */
export function subtract(cpu: Processor, value: number): void {
  const { a } = cpu.state;
  const units = (a & 15) - (value & 15) + cpu.carry - 1;
  addBinary(cpu, value ^ 0xff);
  if (!cpu.has(Flag.decimal)) return;
  const difference = (a & 0xf0) - (value & 0xf0) + (units < 0 ? ((units - 6) & 15) - 0x10 : units);
  cpu.state.a = (difference < 0 ? difference - 0x60 : difference) & 0xff;
}

export function compare(cpu: Processor, register: number, value: number): void {
  cpu.set(Flag.carry, register >= value);
  cpu.result(register - value);
}

export function shiftLeft(cpu: Processor, value: number, incoming: number): number {
  cpu.set(Flag.carry, value & 0x80);
  return (value << 1) | incoming;
}

export function shiftRight(cpu: Processor, value: number, incoming: number): number {
  cpu.set(Flag.carry, value & 1);
  return (value >> 1) | (incoming << 7);
}

export function testBits(cpu: Processor, value: number): void {
  cpu.set(Flag.zero, (cpu.state.a & value) === 0);
  cpu.set(Flag.overflow, value & Flag.overflow);
  cpu.set(Flag.negative, value & Flag.negative);
}

/** ARR: AND and then ROR, by way of the adder, which sets the flags and in decimal mode corrects each digit. */
export function maskAndRotate(cpu: Processor, value: number): void {
  const masked = cpu.state.a & value;
  let rotated = cpu.result((masked >> 1) | (cpu.carry << 7));
  cpu.set(Flag.overflow, (masked ^ rotated) & 0x40);
  cpu.set(Flag.carry, masked & 0x80);
  if (cpu.has(Flag.decimal)) {
    if ((masked & 15) >= 5) rotated = (rotated & 0xf0) | ((rotated + 6) & 15);
    cpu.set(Flag.carry, masked >= 0x50);
    rotated += cpu.carry * 0x60;
  }
  cpu.state.a = rotated & 0xff;
}
