import { describe, expect, test } from 'vitest';
import { Ansi } from '../../cli/terminal/ansi.js';
import { canLendTerminal, watch } from './processes.js';
import { HELLO, namesOn, SAVER } from './samples.js';
import { builtCommand, workplaces } from './workplace.js';

const withFiles = workplaces();

describe.runIf(canLendTerminal).concurrent('in a terminal', () => {
  function play(listing: string, rows = 30, options = '--disk a.d64') {
    const place = withFiles({ 'a.bas': listing });
    const command = `sh -c 'echo pid $$; exec "$NODE" "$COMMAND" run a.bas ${options}'`;
    const session = `stty rows ${rows} cols 80; stty -g; ${command}; echo status $?; stty -g`;
    const env = {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      NODE: process.execPath,
      COMMAND: builtCommand(),
    };
    return { ...place, ...watch('script', ['-qc', session, '/dev/null'], { cwd: place.folder, env }) };
  }

  function expectRestored(stdout: string, status: number) {
    const [settings] = stdout.split('\r\n');
    expect(stdout.slice(stdout.lastIndexOf(Ansi.handBack))).toBe(
      `${Ansi.handBack}status ${status}\r\n${settings}\r\n`,
    );
  }

  test('keys reach the program, Escape stops it, and Ctrl+C restores the terminal', async () => {
    const { child, until, ended } = play('10 print "ask":getkey a$:print "got";a$\n20 goto 20');
    await until(/ASK/);
    child.stdin.write('x');
    await until(/GOTX/);
    child.stdin.write('\x1b');
    await until(/BREAK/);
    child.stdin.write('\x03');
    expectRestored((await ended).stdout, 0);
  });

  test('a signal restores the terminal and keeps the saves', async () => {
    const { until, ended, read } = play(`${SAVER}20 print "saved"`);
    const [, pid] = await until(/pid (\d+).*SAVED/s);
    process.kill(Number(pid), 'SIGTERM');
    expectRestored((await ended).stdout, 143);
    expect(namesOn(read('a.d64'))).toEqual(['score']);
  });

  test('an Astrocade fits in 24 rows, where an arrow is its stick and Escape is HALT', async () => {
    const listing = '10 NT=0;CLEAR;TV=63\n20 IF JX(1)#1GOTO 20\n30 TV=98\n40 GOTO 40\n';
    const { child, until, ended } = play(listing, 24, '--dialect bally');
    await until(/hand controls\. Escape is HALT/);
    await until(/[mH]\?/);
    child.stdin.write('\x1b[C');
    await until(/×/);
    child.stdin.write('\x1b');
    await until(/×.*>/s);
    child.stdin.write('\x03');
    expectRestored((await ended).stdout, 0);
  });

  test('one of 24 rows is told that it is too small', async () => {
    const { child, until, ended } = play(HELLO, 24);
    await until(/too small: it has 80 columns and 24 rows/);
    child.stdin.write('\x03');
    expectRestored((await ended).stdout, 0);
  });
});
