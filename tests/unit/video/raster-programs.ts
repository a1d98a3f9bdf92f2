// Listings whose machine code waits for raster lines, and changes the picture on each.

const CODE = 4864;

/** Addresses and their values, in turn. */
export const stores = (...pairs: number[]) =>
  pairs.flatMap((value, at) => (at % 2 ? [0xa9, value, 0x8d, pairs[at - 1] & 255, pairs[at - 1] >> 8] : []));

/** Waits until the raster is on that line. */
export const on = (line: number, ...code: number[][]) => [
  0xa9,
  line,
  0xcd,
  0x12,
  0xd0,
  0xd0,
  0xfb,
  ...code.flat(),
];

/** After the statements of `setUp`, runs the code with SYS, and goes on with `rest`. */
export function calling(setUp: string, code: number[], rest = '') {
  const data = code.map((byte, at) => (at % 16 ? `,${byte}` : `\n${100 + at} data ${byte}`)).join('');
  return `10 ${setUp}\n20 for i=0 to ${code.length - 1}:read b:poke ${CODE}+i,b:next\n30 sys ${CODE}${rest}${data}\n`;
}

/** Repeats the parts for ever, with interrupts off. */
export const looping = (setUp: string, ...parts: number[][]) =>
  calling(setUp, [0x78, ...parts.flat(), 0x4c, (CODE + 1) & 255, CODE >> 8]);

/** Takes a raster interrupt on each line in turn, and returns to BASIC. The last goes on to the system's handler. */
function interrupting(setUp: string, rest: string, ...parts: [line: number, code: number[]][]) {
  const hook = (line: number, address: number) => stores(53266, line, 788, address & 255, 789, address >> 8);
  const starts = [CODE + hook(0, 0).length + 3];
  for (const [at, [, code]] of parts.entries()) starts.push(starts[at] + code.length + hook(0, 0).length + 8);
  const handlers = parts.flatMap(([, code], at) => {
    const next = (at + 1) % parts.length;
    const exit = next === 0 ? [0x20, 0x24, 0xc0, 0xea, 0xea] : stores(53273, 1);
    return [
      ...code,
      ...exit,
      ...hook(parts[next][0], starts[next]),
      0x4c,
      ...(next ? [0x33, 0xff] : [0x6b, 0xfa]),
    ];
  });
  return calling(setUp, [0x78, ...hook(parts[0][0], starts[0]), 0x58, 0x60, ...handlers], rest);
}

const BLOCKS = 'scnclr:for i=0 to 24:poke 1024+40*i,160:poke 55296+40*i,i:next';

export const RASTER_PROGRAMS = {
  bars: looping(
    'scnclr',
    on(40, stores(53280, 2, 53281, 6)),
    on(101, stores(53280, 7, 53281, 5)),
    on(254, stores(53280, 0)),
  ),
  bitmapOverText: looping(
    'color 1,2:graphic 1,1:draw 1,0,0 to 0,199:graphic 0,1:poke 1824,160:poke 56096,7',
    on(30, stores(53265, 0x3b, 53272, 0x78, 1, 0x75)),
    on(146, Array(12).fill(0xea), stores(53265, 0x1b, 53272, 0x14, 1, 0x73)),
  ),
  videoBank: looping(
    'scnclr:bank 0:for i=0 to 999:poke 17408+i,32:next:for i=0 to 24:poke 17408+40*i,160:next:bank 15',
    on(30, stores(56576, 0xc7)),
    on(135, stores(56576, 0xc6)),
  ),
  colourBank: looping(
    'scnclr:poke 216,255:poke 1,114:for i=0 to 24:poke 1024+40*i,160:poke 55296+40*i,2:next:poke 1,115',
    on(30, stores(1, 0x73)),
    on(135, stores(1, 0x71)),
  ),
  reusedSprite: looping(
    'scnclr:for i=0 to 62:poke 3584+i,255:poke 3648+i,240:next:sprite 1,1',
    on(30, stores(53248, 24, 53249, 60, 53287, 1, 2040, 56)),
    on(70, stores(53249, 150)),
    on(120, stores(53248, 124, 53287, 7), stores(2040, 57)),
  ),
  barsBesideBasic: interrupting(
    'scnclr',
    ':do:a=sin(1)^cos(1):loop',
    [100, stores(53280, 2, 53281, 6)],
    [200, stores(53280, 7, 53281, 5)],
    [252, stores(53280, 0, 53281, 0)],
  ),
  modeUndoneBySystem: interrupting(
    'scnclr:for i=0 to 24:poke 1024+40*i,160:next:for i=3552 to 4071:poke i,32:next',
    ':do:loop',
    [145, stores(53272, 0x34)],
    [252, []],
  ),
  scrolledBand: looping(BLOCKS, on(30, stores(53270, 8)), on(147, stores(53270, 11))),
  gapBetweenRows: looping(BLOCKS, on(30, stores(53265, 0x1b)), on(145, stores(53265, 0x1f))),
};
