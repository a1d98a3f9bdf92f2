import { describe, expect, it } from 'vitest';
import { C128, DiskError } from '../../interpreter/index.js';
import { emptyDisk } from '../setup/disks.js';

function screenAfter(c128: C128, lines: string) {
  c128.type(`${lines}\n`);
  expect(c128.run({ maxSeconds: 600 })).toBe('waiting');
  return c128.screenText();
}

function withDisk(image = emptyDisk(), writeProtected = false) {
  const c128 = new C128();
  c128.insertDisk(image, { writeProtected });
  return c128;
}

describe('drive 8', () => {
  it('saves into the image that it was given, which another machine can load', () => {
    const image = emptyDisk();
    const [writer, reader] = [withDisk(image), withDisk(image)];
    expect(writer.diskChanges).toBe(0);
    screenAfter(writer, '10 rem\ndsave "p"');
    expect(writer.diskChanges).toBeGreaterThan(0);
    screenAfter(reader, 'dload "p"');
    expect([...reader.program()]).toEqual([0x01, 0x1c, 0x07, 0x1c, 10, 0, 0x8f, 0, 0, 0]);
    expect(reader.diskChanges).toBe(0);
  });

  it('leaves a protected disk as it was', () => {
    const c128 = withDisk(emptyDisk(), true);
    expect(screenAfter(c128, 'dsave "p"\nprint ds$')).toContain('26,');
    expect(Buffer.compare(c128.disk ?? new Uint8Array(), emptyDisk())).toBe(0);
  });

  it('is not connected by an image of a wrong size', () => {
    const c128 = new C128();
    expect(() => c128.insertDisk(new Uint8Array(1000))).toThrow(DiskError);
    expect(screenAfter(c128, 'directory')).toContain('?DEVICE NOT PRESENT');
  });

  it('is not ready once its disk is out', () => {
    const c128 = withDisk();
    c128.ejectDisk();
    expect(c128.disk).toBeUndefined();
    expect(screenAfter(c128, 'dload "p"\nprint ds$')).toContain('74,DRIVE NOT READY');
  });

  it('stops listing its directory for the STOP key, and closes it', () => {
    const c128 = withDisk();
    screenAfter(c128, 'for i=1 to 20:dsave (str$(i)):next:scnclr');
    c128.type('directory\n');
    const deadline = c128.seconds + 30;
    while (!c128.screenText().includes('" 3"') && c128.seconds < deadline) c128.advance(0.02);
    expect(c128.screenText()).toContain('" 3"');
    c128.pressStop();
    c128.run();
    expect(c128.screenText()).toContain('BREAK');
    expect(c128.screenText()).not.toContain('BLOCKS FREE');
    expect(screenAfter(c128, 'directory')).toContain('644 BLOCKS FREE');
  });
});
