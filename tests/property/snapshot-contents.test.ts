import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../interpreter/index.js';
import { sameBytes } from '../setup/bytes.js';
import { readFixture } from '../setup/fixtures.js';
import { edited, opened, pathsIn, sealed, valueAt } from './snapshot-editing.js';
import { machineIn, SITUATIONS } from './snapshot-situations.js';
import { runs } from './whole-machine.js';

const { Astrocade, C128, DIALECTS, dialectOfSnapshot, SnapshotError } = library;
const NAMES = Object.keys(SITUATIONS);

const snapshots = new Map<string, Uint8Array>();
function snapshotIn(name: string) {
  if (!snapshots.has(name)) snapshots.set(name, machineIn(library, name).snapshot());
  return snapshots.get(name) as Uint8Array;
}

function onItsMachine(snapshot: Uint8Array) {
  const machine = dialectOfSnapshot(snapshot).switchOn();
  machine.restore(snapshot);
  return machine;
}

/** All that a host does with a machine. At a high speed, less time is as much work. */
function use(machine: library.HomeComputer) {
  const moment = 0.1 / Math.min(Math.max(machine.speed, 1), 1e6);
  machine.sampleRate = 4000;
  const actions = [
    () => machine.advance(moment),
    () => (machine.releaseKeys(), machine.type('y\n1\n')),
    () => machine.pressStop(),
    () => machine.type(machine.dialect.hasDrive ? 'dclose\n' : 'RUN\n'),
    () => machine.pressRestore(),
  ];
  for (const act of actions) {
    act();
    machine.run({ maxSeconds: moment });
    expect(machine.takeAudio().every(Number.isFinite)).toBe(true);
  }
  expect(machine.screenPixels().length).toBeGreaterThan(0);
  expect(machine.screenText().split('\n')).toHaveLength(machine.dialect.text.rows);
  expect(() => [machine.place, machine.variables(), machine.notices]).not.toThrow();
  expect(machine.seconds).toBeGreaterThanOrEqual(0);
  machine.restore(machine.snapshot());
}

const ODD_NUMBERS = [
  0,
  -1,
  1,
  0.5,
  2,
  16,
  255,
  256,
  65535,
  65536,
  131327,
  2 ** 31,
  2 ** 53,
  1e-9,
  1e-320,
  1e12,
  1e20,
  1e308,
  -1e20,
];
const ODD_VALUES = [
  undefined,
  null,
  true,
  '',
  'x',
  '\u20ac',
  'machine code',
  [],
  [[]],
  [null],
  {},
  { $bytes: [0, 1] },
  { $bytes: 1 },
];

/** A wrong type, a value near the right one, or what the field or another one holds in another snapshot. */
function replacementFor(path: readonly string[], value: unknown, others: readonly unknown[]) {
  const elsewhere = others.flatMap((data) =>
    pathsIn(data)
      .filter((each) => each.at(-1) === path.at(-1))
      .map((each) => valueAt(data, each)),
  );
  const near: fc.Arbitrary<unknown> =
    typeof value === 'number'
      ? fc.oneof(
          fc.constantFrom(...ODD_NUMBERS),
          fc.integer({ min: -40, max: 40 }).map((by) => value + by),
          fc.nat(0xffff),
        )
      : typeof value === 'string'
        ? fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)) })
        : Array.isArray(value)
          ? fc.constantFrom(value.slice(1), [...value, ...value], [...value, 1], value.toReversed())
          : fc.constant(!value);
  return fc.oneof(
    fc.constantFrom(...ODD_VALUES),
    { arbitrary: near, weight: 2 },
    fc.constantFrom(...elsewhere),
    fc.jsonValue({ maxDepth: 1 }),
  );
}

describe.each(Object.values(DIALECTS))('a snapshot of the $machineName', (dialect) => {
  const names = NAMES.filter((name) => SITUATIONS[name].dialect === dialect.name);

  test('with one field edited is refused with nothing changed, or gives a machine that works', () => {
    const all = names.map((name) => opened(snapshotIn(name)).data);
    // Grouped by path, so that a field which few snapshots have is tried as often as one that all have.
    const holders = new Map<string, string[]>();
    names.forEach((name, index) => {
      for (const path of pathsIn(all[index]))
        holders.set(path.join('.'), [...(holders.get(path.join('.')) ?? []), name]);
    });
    const edits = fc
      .constantFrom(...holders)
      .chain(([path, held]) =>
        fc.record({ path: fc.constant(path.split('.')), name: fc.constantFrom(...held) }),
      )
      .chain(({ path, name }) =>
        replacementFor(path, valueAt(all[names.indexOf(name)], path), all).map((value) => ({
          name,
          path,
          value,
        })),
      );
    const outcomes = new Set<string>();
    const machine = dialect.switchOn();
    let before = machine.snapshot();
    fc.assert(
      fc.property(fc.noBias(edits), ({ name, path, value }) => {
        try {
          machine.restore(edited(snapshotIn(name), path, value));
        } catch (error) {
          outcomes.add('refused');
          expect(error).toBeInstanceOf(SnapshotError);
          return sameBytes(machine.snapshot(), before);
        }
        outcomes.add('opened');
        try {
          use(machine);
        } finally {
          before = machine.snapshot();
        }
      }),
      runs(150),
    );
    expect([...outcomes].sort()).toEqual(['opened', 'refused']);
  });

  test('that lacks a part has that part as it is at power-on', () => {
    const snapshot = snapshotIn(names[1]);
    const atPowerOn = opened(dialect.switchOn().snapshot()).data.parts;
    for (const name of Object.keys(atPowerOn)) {
      const machine = onItsMachine(edited(snapshot, ['parts', name], undefined));
      const withoutPlaces = (part: unknown) => JSON.stringify(part).replace(/"\$bytes":\[.*?\]/g, '');
      expect(withoutPlaces(opened(machine.snapshot()).data.parts[name])).toBe(withoutPlaces(atPowerOn[name]));
    }
  });

  test('with a part and a field from a later release opens without them', () => {
    const snapshot = snapshotIn(names[1]);
    const later = edited(edited(snapshot, ['parts', 'new'], { a: 1 }), ['parts', 'clock', 'new'], 1);
    expect(sameBytes(onItsMachine(later).snapshot(), snapshot)).toBe(true);
  });

  test.each([1e-320, 1e-15, 1e-9, 1e-3, 1e3, 1e300])('taken at a speed of %s opens and works', (speed) => {
    const machine = machineIn(library, names[1], { speed, later: speed < 1 ? 0.1 : 0 });
    use(onItsMachine(machine.snapshot()));
    machine.speed = 1;
    use(onItsMachine(machine.snapshot()));
  });
});

test.each(
  [
    '{',
    '',
    '{}',
    'null',
    '[]',
    '7',
    '"text"',
    '{"dialect":"bally"}',
    '{"dialect":"toString"}',
    '['.repeat(1e5) + ']'.repeat(1e5),
  ].map((text) => [text.slice(0, 24), text]),
)('the text %j is refused by both machines and by dialectOfSnapshot', (_, text) => {
  expect(() => new C128().restore(sealed(text))).toThrow(SnapshotError);
  expect(() => new Astrocade().restore(sealed(text))).toThrow(SnapshotError);
  expect(() => dialectOfSnapshot(sealed(text))).toThrow(SnapshotError);
});

test('a text that is said to be longer than the snapshot is refused', () => {
  expect(() => dialectOfSnapshot(sealed('{}', undefined, 3))).toThrow('its text is cut short');
});

test.each([
  ['loop', 'ram', { $bytes: [0, 9] }, 'ram must have 131328 bytes'],
  ['loop', 'ram', { $bytes: [0, 1e9] }, 'ram must be a byte array'],
  ['loop', 'flow', undefined, 'flow is missing'],
  ['loop', 'flow.position', 'x', 'flow.position must be a whole number from 0 to'],
  ['loop', 'parts.keyBuffer.typed', 5, 'parts.keyBuffer.typed must be a list'],
  ['loop', 'parts.keyBuffer.typedRead', 5, 'parts.keyBuffer has a typedRead past'],
  ['loop', 'parts.cia1.timers.1.latch', -1, 'parts.cia1.timers.1.latch must be'],
  ['loop', 'parts.vic', [], 'parts.vic must be an object'],
  ['loop', 'parts.machine.speed', 0, 'parts.machine.speed must be above 0'],
  ['loop', 'parts.clock.pace', 1e-12, 'parts.clock.pace does not agree with parts.machine.speed'],
  ['loop', 'parts.clock.nextInterrupt', 1e15, 'parts.clock.nextInterrupt is far ahead'],
  ['loop', 'parts.sid.moment', 1e15, 'parts.sid.moment is far ahead'],
  ['loop', 'elapsed', 1e15, 'elapsed is far ahead of parts.clock'],
  [
    'input',
    'flow.activity.progress.index',
    2,
    'flow.activity.progress.index must be a whole number from 0 to 1',
  ],
  ['input', 'flow.activity.progress', 'other code', 'flow.activity.progress must be an object'],
  ['input', 'flow.text', '\x8f', 'flow.text is no statement that can wait'],
  ['gshape', 'flow.activity.progress.mix', 5, 'flow.activity.progress.mix must be'],
  ['writer', 'drive.image', { $bytes: [0, 9] }, 'drive.image must be a .d64'],
  ['writer', 'drive.state.channels.2.kind', 'other', 'drive.state.channels.2.kind must be one of'],
  ['writer', 'drive.state.channels.2.block.track', 99, 'drive.state.channels.2 names a block'],
  ['relative', 'drive.state.channels.2.recordCount', 999, 'drive.state.channels.2 has a recordCount'],
  ['ballyLoop', 'parts.clock.speed', 0, 'parts.clock.speed must be above 0'],
  ['ballyLoop', 'parts.flow.at.address', 'x', 'parts.flow.at.address must be'],
  ['ballyLoop', 'parts.flow.frames', 3, 'parts.flow.frames must be a list'],
  ['ballyLoop', 'elapsed', 1e15, 'elapsed is far ahead of parts.clock.now'],
])('in the situation %s, %s = %j is refused by name', (name, path, value, message) => {
  const snapshot = edited(snapshotIn(name), path.split('.'), value);
  const machine = DIALECTS[SITUATIONS[name].dialect].switchOn();
  expect(() => machine.restore(snapshot)).toThrow(SnapshotError);
  expect(() => dialectOfSnapshot(snapshot)).toThrow(message);
});

test.each([
  ['loop', 'parts.clock.anchor'],
  ['loop', 'work'],
  ['ballyLoop', 'parts.clock.now'],
])('in the situation %s, a clock that %s puts years ahead is wound back', (name, path) => {
  const machine = onItsMachine(edited(snapshotIn(name), path.split('.'), 1e20));
  machine.pressStop();
  machine.advance(1);
  expect(machine.state).toBe('ready');
});

test('an Astrocade whose clock had become infinite, which JSON stores as null, opens and works', () => {
  const timeless = edited(snapshotIn('ballyLoop'), ['parts', 'clock', 'now'], null);
  use(onItsMachine(edited(timeless, ['parts', 'handControls', 'turning', 'since'], null)));
});

test.each(NAMES)('the situation %s comes back as it was', (name) => {
  expect(sameBytes(onItsMachine(snapshotIn(name)).snapshot(), snapshotIn(name))).toBe(true);
});

test('snapshots of version 1, taken in every kind of waiting, open as they were and work', () => {
  const fixtures = JSON.parse(readFixture('waiting-1.json.gz').toString());
  expect(fixtures).toHaveLength(31);
  for (const { snapshot, screen, state } of fixtures) {
    const machine = onItsMachine(Buffer.from(snapshot, 'latin1'));
    expect([machine.screenText(), machine.state]).toEqual([screen, state]);
    use(machine);
  }
});

test('the progress of every statement that can wait is described', () => {
  const sources = readdirSync('interpreter', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`interpreter/${file}`, 'utf8'));
  const pattern = /(?<!abstract )class (\w+) (?:implements Resumable|extends Gradual|extends Figure)/g;
  const classes = [...sources.join().matchAll(pattern)].map(([, name]) => name);
  const described = [...sources.join().matchAll(/\bwaiting\((\w+)\)\.leaves/g)].map(([, name]) => name);
  expect(described.sort()).toEqual(classes.sort());
});
