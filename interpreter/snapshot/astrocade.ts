import { CONTROLS, type Switch } from '../../machine/astrocade/hand-controls.js';
import { Hardware } from '../../machine/astrocade/hardware.js';
import { SWITCHES } from '../../machine/controls.js';
import type { Position } from '../bally/flow.js';
import { Interpreter } from '../bally/interpreter.js';
import { reconcileAstrocadeClocks } from './clocks.js';
import { decodeFor } from './dialect.js';
import { encode } from './format.js';
import { errorReport, fillBytes, isStored, part, type Parts, restoreParts, statesOf } from './parts.js';
import {
  anyRecord,
  byte,
  bytes,
  byteString,
  checked,
  count,
  type Fields,
  finite,
  flag,
  int32,
  list,
  moment,
  oneOf,
  optional,
  positive,
  record,
  text,
  tuple,
  word,
} from './schema.js';

/** Everything behind an `Astrocade`. */
export interface AstrocadeContents {
  readonly interpreter: Interpreter;
  readonly elapsed: number;
}

interface Saved {
  readonly dialect: 'bally';
  readonly elapsed?: number;
  readonly ram: Uint8Array;
  readonly parts: Record<string, unknown>;
}

const SAVED = record<Saved>({
  dialect: oneOf('bally'),
  elapsed: optional(moment),
  ram: bytes,
  parts: anyRecord,
});

const POSITION: Fields<Position> = { line: word, address: word };
const switchName = oneOf(...SWITCHES);
const taps = list(record<{ name: Switch; until: number }>({ name: switchName, until: moment }));

const PARTS: Parts<Interpreter> = {
  machine: part(({ runtime }: Interpreter) => runtime.hardware.state).holds({ ports: bytes }),
  clock: part(({ runtime }: Interpreter) => runtime.hardware.clock.state).holds({
    now: moment,
    speed: positive,
  }),
  notices: part(({ runtime }: Interpreter) => runtime.hardware.notices.state).holds({ texts: list(text) }),
  lettering: part(({ runtime }: Interpreter) => runtime.hardware.lettering.state).holds({ codes: bytes }),
  handControls: part(({ runtime }: Interpreter) => runtime.hardware.handControls.state).holds({
    switches: tuple(byte, CONTROLS),
    knobs: tuple(finite, CONTROLS),
    turning: optional(record({ direction: oneOf(-1, 1), since: moment })),
  }),
  keyTaps: part(({ runtime }: Interpreter) => runtime.hardware.handControls.keys.state).holds({
    held: list(record({ name: switchName, isBehind: flag, seenAt: optional(moment) })),
    waiting: taps,
    lingering: taps,
    lookedAt: finite,
  }),
  keypad: part(({ runtime }: Interpreter) => runtime.hardware.keypad.state).holds({
    typed: list(byte),
    typedRead: count,
    live: list(record({ code: byte, until: moment })),
    held: list(byte),
  }),
  runtime: part(({ runtime }: Interpreter) => runtime.state).holds({
    seed: int32,
    width: byte,
    reply: byteString(),
  }),
  flow: part(({ runtime }: Interpreter) => runtime.flow.state).holds({
    isRunning: flag,
    at: record(POSITION),
    step: word,
    hasStopped: flag,
    keys: list(byte),
    frames: list(
      record({ ...POSITION, loop: optional(record({ variable: int32, limit: int32, step: int32 })) }),
    ),
  }),
  melody: part(({ runtime }: Interpreter) => runtime.melody.state).holds({
    endsAt: optional(moment),
    shift: finite,
    tone: byte,
  }),
  terminal: part(({ runtime }: Interpreter) => runtime.terminal.state).holds({
    queue: list(byte),
    busyUntil: moment,
    isPageFull: flag,
  }),
  editor: part(({ runtime }: Interpreter) => runtime.editor.state).holds({ typed: byteString() }),
  interpreter: part(({ status }: Interpreter) => status).holds({
    lastError: optional(errorReport),
    faultAt: optional(record(POSITION)),
    haltedBy: optional(text),
    isPrompted: flag,
    wantsKey: flag,
  }),
};

export function snapshotOfAstrocade({ interpreter, elapsed }: AstrocadeContents): Uint8Array {
  const { ram } = interpreter.runtime.hardware.memory;
  return encode({ dialect: 'bally', elapsed, ram, parts: statesOf(PARTS, interpreter) } satisfies Saved);
}

/** In the first release a speed near 0 made the clock infinite. JSON stored null for it, and for the times of keys. */
function withoutInfiniteTimes(parts: Saved['parts']): Saved['parts'] {
  if (!parts.clock || isStored(parts, 'clock', 'now')) return parts;
  const keypad = { ...checked(optional(anyRecord), parts.keypad, 'parts.keypad'), live: [] };
  return { ...parts, handControls: undefined, keyTaps: undefined, keypad };
}

/** It builds a new machine, so a `SnapshotError` at any point leaves the old one as it was. */
export function restoreAstrocade(snapshot: Uint8Array): AstrocadeContents {
  const { elapsed = 0, ram, parts } = checked(SAVED, decodeFor(['bally'], snapshot));
  const interpreter = new Interpreter(new Hardware());
  fillBytes(interpreter.runtime.hardware.memory.ram, ram, 'ram');
  restoreParts(PARTS, interpreter, withoutInfiniteTimes(parts));
  reconcileAstrocadeClocks(interpreter.runtime, elapsed, parts);
  return { interpreter, elapsed };
}
