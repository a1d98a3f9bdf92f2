import { C128, type DiskFormat, createDisk } from '../../interpreter/index.js';
import { type Player, SECONDS_PER_STEP } from './play.js';

/** What the `disk` line of a case asks for. */
export function withTestDisk(format: DiskFormat = 'd64') {
  const c128 = new C128();
  c128.insertDisk(createDisk({ format, name: 'test disk', id: '01' }));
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
      Uint8Array.from({ length }, (_, offset) => c128.peek(address + offset, bank)),
    seconds: () => c128.seconds,
  };
}
