import { C128 } from '../../interpreter/index.js';
import { emptyDisk } from '../setup/disks.js';
import { type Case, diskOf, startOf } from './case-file.js';
import { type Player, SECONDS_PER_STEP } from './play.js';

/** Our machine, switched on as a case asks. */
export function machineFor(testCase: Case) {
  const [c128, format] = [new C128(startOf(testCase).ours), diskOf(testCase)];
  if (format) c128.insertDisk(emptyDisk(format));
  return c128;
}

/** Our machine, through its public API alone. The machine that recorded the cases had no printer. */
export function ourPlayer(c128 = new C128()): Player {
  c128.isPrinterOn = false;
  return {
    load: (listing) => c128.load(listing),
    typeAndRun(keys, maxSeconds = SECONDS_PER_STEP) {
      c128.type(keys);
      return c128.run({ maxSeconds }) === 'waiting';
    },
    read: (bank, address, length) =>
      Uint8Array.from({ length }, (_, offset) =>
        bank === 'vdc' ? c128.peekVdc(address + offset) : c128.peek(address + offset, bank),
      ),
    seconds: () => c128.seconds,
  };
}
