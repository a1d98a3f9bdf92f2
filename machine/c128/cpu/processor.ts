export const enum Flag {
  carry = 0x01,
  zero = 0x02,
  interruptsOff = 0x04,
  decimal = 0x08,
  /** Not flags at all: these two bits are set in the copy that a program pushes. */
  pushed = 0x30,
  /** The one of them that an interrupt leaves clear, so that a handler can tell it from BRK. */
  break = 0x10,
  overflow = 0x40,
  negative = 0x80,
}

const STACK_PAGE = 0x100;

/** The 64 KB that the processor sees. */
export interface AddressSpace {
  load(address: number): number;
  store(address: number, value: number): void;
}

/** The 8502's registers, and the small moves that its instructions are made of. Each access takes a cycle. */
export class Processor {
  readonly state = { a: 0, x: 0, y: 0, status: 0, stackPointer: 0xff, counter: 0 };

  constructor(
    private readonly space: AddressSpace,
    private readonly clock: { charge(cycles: number): void },
  ) {}

  get carry(): number {
    return this.state.status & Flag.carry;
  }

  has(flag: Flag): boolean {
    return (this.state.status & flag) !== 0;
  }

  set(flag: Flag, isOn: boolean | number): void {
    this.state.status = isOn ? this.state.status | flag : this.state.status & ~flag;
  }

  /** Cuts a value to a byte, and shows it in the zero and negative flags. */
  result(value: number): number {
    this.set(Flag.zero, (value & 0xff) === 0);
    this.set(Flag.negative, value & 0x80);
    return value & 0xff;
  }

  idle(): void {
    this.clock.charge(1);
  }

  read(address: number): number {
    this.idle();
    return this.space.load(address & 0xffff);
  }

  write(address: number, value: number): void {
    this.idle();
    this.space.store(address & 0xffff, value);
  }

  /** A pointer never crosses a page: one at the end of a page takes its high byte from the start. */
  readPointer(address: number): number {
    return this.read(address) | (this.read((address & 0xff00) | ((address + 1) & 0xff)) << 8);
  }

  jump(address: number): void {
    this.state.counter = address & 0xffff;
  }

  /** Steps over the next byte of the program, and gives its address. */
  advance(): number {
    const address = this.state.counter;
    this.jump(address + 1);
    return address;
  }

  fetch(): number {
    return this.read(this.advance());
  }

  fetchWord(): number {
    return this.fetch() | (this.fetch() << 8);
  }

  push(value: number): void {
    this.write(STACK_PAGE + this.state.stackPointer, value);
    this.state.stackPointer = (this.state.stackPointer - 1) & 0xff;
  }

  pull(): number {
    this.state.stackPointer = (this.state.stackPointer + 1) & 0xff;
    return this.read(STACK_PAGE + this.state.stackPointer);
  }

  pushWord(value: number): void {
    this.push((value >> 8) & 0xff);
    this.push(value & 0xff);
  }

  pullWord(): number {
    return this.pull() | (this.pull() << 8);
  }
}
