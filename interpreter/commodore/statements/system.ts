import { SYSTEM_BANK } from '../../../machine/c128/chips/mmu.js';
import { setSpeed } from '../../../machine/c128/kernal/speed.js';
import { Kernal } from '../../../machine/c128/locations.js';
import { JIFFIES_PER_SECOND } from '../../../machine/c128/timing/clock.js';
import { BasicError, within } from '../errors.js';
import { heedStopKey } from '../execution/stopping.js';
import { type Builders, type Expression, Fault, type Resumable, type Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';

class Poke implements Statement {
  constructor(
    private readonly address: Expression,
    private readonly value: Expression,
  ) {}

  execute(runtime: Runtime): void {
    const { hardware, memory, locations, idleInterrupts } = runtime;
    const address = this.address.evaluate(runtime);
    const value = this.value.evaluate(runtime);
    idleInterrupts.beforeAccess(address);
    hardware.bus.write(address, value, memory.read(locations.bank));
  }
}

class Bank implements Statement {
  constructor(private readonly bank: Expression) {}

  execute(runtime: Runtime): void {
    runtime.memory.write(runtime.locations.bank, within(this.bank.evaluate(runtime), 0, SYSTEM_BANK));
  }
}

interface Watch {
  readonly address: number;
  readonly mask: number;
  readonly inverted: number;
}

/** The STOP key does not end a WAIT. One on the count of keys, such as WAIT 198,1, asks the host for a key. */
export class Wait implements Resumable<Watch> {
  constructor(
    private readonly address: Expression,
    private readonly mask: Expression,
    private readonly inverted: Expression | undefined,
  ) {}

  execute(runtime: Runtime): void {
    const address = this.address.evaluate(runtime);
    const mask = this.mask.evaluate(runtime);
    this.resume(runtime, { address, mask, inverted: this.inverted?.evaluate(runtime) ?? 0 });
  }

  resume({ hardware, memory, flow, clock, costs, locations }: Runtime, watch: Watch): void {
    const { address, mask, inverted } = watch;
    if ((hardware.bus.read(address, memory.read(locations.bank)) ^ inverted) & mask) return;
    const { buffer } = hardware.keyboard;
    if (buffer.isCountAt(address) && !buffer.offerTypedKey()) return flow.waitFor('key', watch);
    const isChip = address >> 12 === 0xd;
    if (isChip) clock.charge(costs.poll);
    flow.waitFor(isChip ? 'nothing' : 'interrupt', watch);
  }
}

/** The interrupt counts the jiffies down, and the sleep is over when they fall below zero. */
export class Sleep implements Resumable<undefined> {
  constructor(private readonly seconds: Expression) {}

  execute(runtime: Runtime): void {
    const jiffies = this.seconds.evaluate(runtime) * JIFFIES_PER_SECOND;
    runtime.memory.writeWord(Kernal.countdown, jiffies);
    runtime.memory.write(Kernal.countdown + 2, jiffies >> 16);
    runtime.hardware.allowInterrupts();
    this.resume(runtime);
  }

  resume(runtime: Runtime): void {
    if (heedStopKey(runtime) || runtime.memory.read(Kernal.countdown + 2) === 0xff) return;
    runtime.flow.waitFor('interrupt');
  }
}

class SetSpeed implements Statement {
  constructor(private readonly isFast: boolean) {}

  execute({ hardware: { bus } }: Runtime): void {
    setSpeed(bus, this.isFast);
  }
}

export const system: Builders = {
  Poke,
  Bank,
  Wait,
  Sleep,
  Fast: () => new SetSpeed(true),
  Slow: () => new SetSpeed(false),
  Unimplemented: () => new Fault(BasicError.UnimplementedCommand),
};
