import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PALETTE } from '../../interpreter/index.js';
import { RASTER_PROGRAMS } from '../unit/video/raster-programs.js';
import { readPng } from './pictures.js';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

describe.concurrent('run --png', () => {
  const DOT = '10 color 0,7:color 4,3:color 1,2:graphic 1,1:poke 8192+320+8,128\n';

  test('shows the bars in the border', async () => {
    const { call, read } = withFiles({ 'bars.bas': RASTER_PROGRAMS.bars });
    await call('run', 'bars.bas', '--png', 'bars.png', '--max-seconds', '3');
    const { colourAt } = readPng(read('bars.png'));
    expect([0, 62, 63, 245, 246, 704, 705, 791].map((y) => colourAt(0, y))).toEqual(
      [0, 0, 2, 2, 7, 7, 0, 0].map((code) => PALETTE[code]),
    );
  });

  test('saves the picture in its border, at three times the size', async () => {
    const { call, read } = withFiles({ 'dot.bas': DOT });
    expect(await call('run', 'dot.bas', '--png', 'dot.png')).toMatchObject({ status: 0, stderr: '' });
    const { width, height, colourAt } = readPng(read('dot.png'));
    expect([width, height]).toEqual([1152, 792]);
    expect([95, 96, 119, 120, 122, 123].map((at) => colourAt(at, at))).toEqual(
      [2, 6, 6, 1, 1, 6].map((code) => PALETTE[code]),
    );
  });

  test.each([
    ['--png dot.bas', 'dot.bas: it is also an input'],
    ['--png new.d64 --disk new.d64', 'new.d64: it is also an input'],
    ['--png nowhere/dot.png', 'nowhere/dot.png: cannot write it'],
  ])('with "%s" fails and changes no file', async (args, cause) => {
    const { call, readText, folder } = withFiles({ 'dot.bas': DOT });
    const result = await call('run', 'dot.bas', ...args.split(' '));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect([readdirSync(folder), readText('dot.bas')]).toEqual([['dot.bas'], DOT]);
  });
});

describe.concurrent('run --printer', () => {
  const REPORT = '10 open 4,4,7:print#4,chr$(212)"otal"chr$(16)"08"42:close 4\n';

  test('saves the printout as text, and without it says that one was lost', async () => {
    const { call, readText } = withFiles({ 'a.bas': REPORT });
    expect(await call('run', 'a.bas', '--printer', 'a.txt')).toMatchObject({ status: 0, stderr: '' });
    expect(readText('a.txt')).toBe('Total    42 \n');
    expect(await call('run', 'a.bas')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('--printer'),
    });
  });

  test.each([
    ['--printer a.bas', 'a.bas: it is also an input'],
    ['--printer out --png out', 'need a file each'],
  ])('with "%s" fails and changes no file', async (args, cause) => {
    const { call, folder } = withFiles({ 'a.bas': REPORT });
    const result = await call('run', 'a.bas', ...args.split(' '));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readdirSync(folder)).toEqual(['a.bas']);
  });
});
