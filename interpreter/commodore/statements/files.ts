import { DeviceNumber, NO_SECONDARY } from '../../../machine/c128/kernal/device.js';
import { Kernal } from '../../../machine/c128/locations.js';
import type { Builders, Expression, Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { toByteString } from '../text/characters.js';

class FileDetails {
  constructor(
    private readonly file: Expression,
    private readonly device: Expression | undefined,
    private readonly secondary: Expression | undefined,
    private readonly name: Expression | undefined,
  ) {}

  evaluate(runtime: Runtime): [file: number, device: number, secondary: number, name: Uint8Array] {
    const file = this.file.evaluate(runtime);
    const device = this.device?.evaluate(runtime) ?? DeviceNumber.tape;
    const secondary = this.secondary?.evaluate(runtime) ?? (device < DeviceNumber.screen ? 0 : NO_SECONDARY);
    const name = this.name ? runtime.strings.take(this.name.evaluate(runtime)) : new Uint8Array();
    return [file, device, secondary, name];
  }
}

class OpenFile implements Statement {
  constructor(private readonly details: FileDetails) {}

  execute(runtime: Runtime): void {
    const { kernalQueue, terminal, hardware } = runtime;
    const [file, device, secondaryAddress, name] = this.details.evaluate(runtime);
    const settings = { file, device, secondaryAddress, name: toByteString(name), bank: 0 };
    if (!kernalQueue.defers({ kind: 'open', settings }))
      terminal.heed(hardware.kernal.open(file, device, secondaryAddress, name));
  }
}

/** CLOSE takes all that OPEN does, and uses the first. */
class Close implements Statement {
  constructor(private readonly details: FileDetails) {}

  execute(runtime: Runtime): void {
    const [file, device] = this.details.evaluate(runtime);
    runtime.memory.write(Kernal.device, device);
    if (!runtime.kernalQueue.defers({ kind: 'close', file }))
      runtime.terminal.heed(runtime.hardware.kernal.close(file));
  }
}

export const files: Builders = { FileDetails, OpenFile, Close };
