import { expect, test } from 'vitest';
import { withEmptyDisk } from '../setup/disks.js';
import { pokeBytes } from '../setup/memory.js';
import { aboutToRun, afterRun, enter } from '../setup/running.js';

function afterCalling(code: number[]) {
  const c128 = aboutToRun('10 sys 4864');
  pokeBytes(c128, 4864, code);
  c128.run();
  return c128;
}

const VIDEO_TO_BANK_1 = [0xa9, 0x44, 0x8d, 0x06, 0xd5];
const MMU_TO_C64_MODE = [0xa9, 0xf7, 0x8d, 0x05, 0xd5];

const jumpInC64Mode = (address: number) =>
  afterCalling([...VIDEO_TO_BANK_1, ...MMU_TO_C64_MODE, 0x4c, address & 255, address >> 8]);

test("a jump to the C64's reset, after the MMU has been switched, starts C64 mode", () => {
  const c128 = jumpInC64Mode(64738);
  expect([c128.mode, c128.state, c128.haltedBy]).toEqual(['c64', 'ready', undefined]);
  expect(c128.screenText()).toContain('38911 BYTES FREE');
  expect(c128.notices.join()).toContain('bank 0');
});

test("a jump to elsewhere in the C64's ROM stops the program with a notice, on a readable screen", () => {
  const c128 = jumpInC64Mode(64751);
  expect(c128.haltedBy).toMatch(/C64 mode through the MMU/);
  expect(c128.isPlainText).toBe(true);
  expect(c128.screenText()).toContain('BREAK IN 10');
});

test.each([
  ['poke 54533,176', 'Z80'],
  ['monitor', 'MONITOR'],
  ['sprdef', 'SPRDEF'],
  ['stash 1,1024,0,0', 'RAM expansion'],
  ['poke 57089,144', 'RAM expansion'],
  ['print peek(57088)', 'RAM expansion'],
  ['sys 65360', 'RAM expansion'],
  ['bank 8:sys 32768', 'cartridge'],
  ['poke 56832,1', 'Cartridges'],
  ['poke 56579,6', 'user port'],
  ['print peek(56577)', 'user port'],
  ['poke 56576,peek(56576) or 8', 'serial bus'],
  ['print peek(54297)', 'Paddles'],
  ['print peek(53267)', 'light pen'],
  ['poke 53296,2', 'test bit'],
  ['print peek(896)', 'CHRGET'],
  ['open 2,2', 'RS-232'],
  ['open 1', 'cassette'],
  ['open 1,6:print#1', 'plotter'],
])('%s gets a notice that names the %s', (statement, missing) => {
  const c128 = afterRun(`10 ${statement}`);
  expect(c128.notices).toEqual([expect.stringContaining(missing)]);
});

const noticesWithDisk = (statement: string) => enter(withEmptyDisk(), statement).notices;

test.each(['"m-e"+chr$(0)+chr$(5)', '"m-r"', '"u3"', '"b-e 2 0 1 0"', '"&x"', '"u0"+chr$(4)'])(
  'the drive command %s gets a notice, sent with OPEN or with PRINT#',
  (command) => {
    for (const statement of [`open 1,8,15,${command}`, `open 1,8,15:print#1,${command}`])
      expect(noticesWithDisk(statement)).toEqual([expect.stringContaining('drive code')]);
  },
);

test.each(['open 1,8,15:print#1,"u0":print#1,"u0>m1"', 'poke 56576,149', 'poke 56579,0'])(
  '%s needs nothing that is missing',
  (statement) => expect(noticesWithDisk(statement)).toEqual([]),
);

test.each([
  // LDA $0381, RTS.
  ['copies CHRGET', [0xad, 0x81, 0x03, 0x60], /CHRGET/],
  // SEI, wait for line 249, switch to 24 rows, CLI, RTS.
  [
    'opens the border',
    [0x78, 0xa9, 249, 0xcd, 0x12, 0xd0, 0xd0, 0xfb, 0xa9, 0x13, 0x8d, 0x11, 0xd0, 0x58, 0x60],
    /borders/,
  ],
])('machine code that %s gets a notice', (_, code, notice) => {
  expect(afterCalling(code).notices).toEqual([expect.stringMatching(notice)]);
});

test("a change of the drive's unit gets a notice", () => {
  expect(noticesWithDisk('open 1,8,15,"u0>"+chr$(9)')).toEqual([expect.stringMatching(/drive/i)]);
});
