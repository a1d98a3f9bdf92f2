import { expect, test } from 'vitest';
import { emptyDisk } from '../setup/disks.js';
import { Session } from './session.js';

function diary() {
  const session = new Session('examples/diary');
  session.c128.insertDisk(emptyDisk());
  return session;
}

test('the diary keeps commas, colons and quotes, and says what to do next', () => {
  const session = diary();
  const lines = ['rain, then sun: a good day', '"hello," she said', 'a 5" nail', ' 1,2'];
  for (const line of lines) expect(session.enter('run', line).screen).toContain('TYPE RUN TO READ IT');
  const rows = session.enter('run').screen.split('\n');
  expect(rows.slice(2, 6).map((row) => row.trimEnd())).toEqual(lines.map((line) => line.toUpperCase()));
});

test('DEL takes a character back, and an empty line adds nothing', () => {
  const session = diary()
    .enter('run')
    .press('"ab')
    .press(Uint8Array.of(20, 20, 20, 20, 147))
    .enter('c');
  expect(session.enter('run', '').screen).toMatch(/SO FAR:\s+C\s+TYPE A NEW LINE[^]*NOTHING ADDED/);
});

test('a diary that INPUT and PRINT# wrote is still read', () => {
  const session = diary().enter('dopen#1,"diary",w:print#1,chr$(34);"old":dclose');
  expect(session.enter('run').screen).toMatch(/SO FAR:\s+OLD\s+TYPE/);
});
