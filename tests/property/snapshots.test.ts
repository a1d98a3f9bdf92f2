import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDiskFile, SnapshotError } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { sameBytes } from '../setup/bytes.js';
import { emptyDisk } from '../setup/disks.js';
import { readFixture } from '../setup/fixtures.js';
import { aboutToRun, restored } from '../setup/running.js';
import { between, inAnyStart, runs } from './whole-machine.js';

/** Each waits in another way, and leaves something in another chip. */
const WAITING = [
  '10 input a$,b:print a$;b;ti:getkey k$:print k$:get k$:goto 10',
  '10 sleep 1:wait 162,32:fast:print rnd(0);peek(56324);peek(53266):slow:list:goto 10',
  '10 dopen #1,"f",w:for i=1 to 99:print#1,i:next:dclose #1:dopen #1,"f":do:input#1,a:print a;:loop until st:dclose:directory',
  '10 dopen #1,"r",l20:for i=1 to 30:record #1,i:print#1,i*i:next:record #1,7:input#1,a:print a;ds$:dclose',
  '10 poke 56328,0:poke 56590,17:trap 30\n20 print peek(56329);peek(56580);joy(2);1/0\n30 color 4,1+(ti and 7):resume',
  '10 graphic 2,1:circle 1,99,60,50:paint 1,99,60:box 1,0,0,90,90,30,1:print rdot(0):goto 10',
  '10 for i=0 to 127:poke 3584+i,255:next:collision 1,30\n20 for i=1 to 2:sprite i,1:movspr i,99,99:movspr i,90*i#9:next:do:loop\n30 print bump(1);rsppos(1,0);:return',
  '10 sound 3,9000,40,2,900,99,3:play "v1 t4 i cde v2 g m":print peek(54299);peek(54300):goto 10',
  '10 for i=0 to 8:read b:poke 4864+i,b:next:sys 4864:print peek(1024):data 238,0,4,32,228,255,240,248,96',
  '10 print chr$(27)"x";:window 2,2,30,9:print chr$(15)chr$(2)"a"chr$(9)ti:color 6,1+(ti and 7):goto 10',
  '10 sys 52684,ti and 255,31:sys 52684,255,30:wait 54784,32:sys 52698,,19:rreg a:print a;peek(54784):goto 10',
];

const C64_WAITING = [
  '10 input a$,b:print a$;b;ti:wait 198,1:get k$:print k$;peek(197):goto 10',
  '10 poke 56325,20:poke 204,0:wait 162,32:print rnd(0);peek(56324);peek(53266);peek(56320):goto 10',
  '10 open 1,8,2,"f,s,w":for i=1 to 99:print#1,i:next:close 1:open 1,8,2,"f"\n20 input#1,a:print a;:if st=0 then 20',
  '10 dim a$(99):for k=1 to 9:for i=0 to 99:a$(i)=str$(i*k):next:gosub 20:next\n20 print fre(0):return',
  '10 for i=0 to 19:read b:poke 49152+i,b:next:sys 49152:print peek(1)\n20 data 120,169,52,133,1,238,0,208,202,208,250,136,208,247,169,55,133,1,88,96',
  '10 poke 54287,99:poke 54290,129:poke 53269,3:print peek(54299);peek(53278);"a line that is longer than a row":goto 10',
];

test('a snapshot taken at any moment and restored runs on to the same state', () => {
  const listing = inAnyStart(
    fc.oneof(programs(), { arbitrary: fc.constantFrom(...WAITING), weight: 3 }),
    fc.oneof(programs({ dialect: 'basic2' }), { arbitrary: fc.constantFrom(...C64_WAITING), weight: 3 }),
  );
  const speeds = fc.constantFrom(1, 1, 20);
  fc.assert(
    fc.property(listing, between(0, 4000), speeds, ([program, options], milliseconds, speed) => {
      const original = aboutToRun(program, options);
      original.insertDisk(emptyDisk());
      original.speed = speed;
      original.type('abc,');
      original.setJoystick(2, { up: true });
      original.advance(milliseconds / 1000);
      original.keyDown({ key: '1' });
      const copy = restored(original.snapshot());
      for (const c128 of [original, copy]) {
        c128.advance(0.7);
        c128.releaseKeys();
        c128.type('\nx');
        c128.advance(speed === 1 ? 5 : 0.5);
      }
      expect([copy.screenCells(), copy.seconds, copy.state]).toEqual([
        original.screenCells(),
        original.seconds,
        original.state,
      ]);
      expect(sameBytes(copy.snapshot(), original.snapshot())).toBe(true);
    }),
    runs(60),
  );
});

test('a damaged snapshot is refused, and the machine stays as it was', () => {
  const c128 = aboutToRun('10 input a');
  c128.run();
  const before = c128.snapshot();
  const good = aboutToRun('10 print 1').snapshot();
  fc.assert(
    fc.property(
      fc.oneof(fc.nat(30), fc.nat(good.length - 1)),
      between(1, 255),
      fc.boolean(),
      (at, bits, isCut) => {
        const damaged = isCut
          ? good.slice(0, at)
          : good.map((byte, index) => (index === at ? byte ^ bits : byte));
        expect(() => c128.restore(damaged)).toThrow(SnapshotError);
        expect(sameBytes(c128.snapshot(), before)).toBe(true);
      },
    ),
    runs(30),
  );
});

test('a snapshot of version 1, taken in mid-INPUT with a file open, goes on', () => {
  const c128 = restored(readFixture('snapshot-1.gz'));
  expect([c128.state, c128.screenMode().border]).toEqual(['input', 2]);
  c128.type('n\n');
  c128.run();
  expect(c128.screenText()).toContain('HELLO ANN 42');
  expect(String.fromCharCode(...readDiskFile(c128.disk as Uint8Array, 'names'))).toBe('FIRST\rANN\r');
});
