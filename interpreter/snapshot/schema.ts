// The terms in which stored data is described. Each message ends a sentence that begins with the name of a field,
// and never quotes what was stored.

import * as v from 'valibot';
import { refuse } from './format.js';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A schema for every field, so a field that is added to the type does not compile until it is described. */
export type Fields<Value> = { readonly [Name in keyof Value & string]: Schema<Value[Name]> };

function passing<Value>(test: (value: unknown) => boolean, description: string): Schema<Value> {
  return v.custom<Value>(test, `must be ${description}`);
}

export function whole(lowest: number, highest: number): Schema<number> {
  return passing(
    (value) => Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest,
    `a whole number from ${lowest} to ${highest}`,
  );
}

export const byte = whole(0, 0xff);
export const word = whole(0, 0xffff);
export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
export const finite = passing<number>(Number.isFinite, 'a number');
export const positive = passing<number>((value) => Number.isFinite(value) && Number(value) > 0, 'above 0');
export const flag = passing<boolean>((value) => typeof value === 'boolean', 'true or false');
export const text = passing<string>((value) => typeof value === 'string', 'text');

/** In cycles since power-on. */
export const moment = passing<number>(
  (value) => Number.isFinite(value) && Number(value) >= 0,
  'a number of cycles, 0 or more',
);
export const wholeMoment = where(moment, Number.isInteger, 'must be a whole number of cycles');

/** Text whose characters are bytes. */
export function byteString(longest = Infinity): Schema<string> {
  return passing(
    (value) => typeof value === 'string' && value.length <= longest && !/[\u0100-\uffff]/.test(value),
    longest === Infinity ? 'a string of bytes' : `a string of at most ${longest} bytes`,
  );
}

export const bytes = passing<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array, 'a byte array');

export function oneOf<const Value extends string | number>(...values: Value[]): Schema<Value> {
  return passing((value) => values.includes(value as Value), `one of ${values.join(', ')}`);
}

export const absent = passing<undefined>((value) => value === undefined, 'absent');

/** For a field that is checked later, against the rest. */
export const anything: Schema<unknown> = v.optional(v.unknown());

export function optional<Value>(schema: Schema<Value>): Schema<Value | undefined> {
  return v.optional(schema);
}

/** Adds a rule, which is tried only on a value that fits the schema. */
export function where<Value>(
  schema: Schema<Value>,
  holds: (value: Value) => boolean,
  problem: string,
): Schema<Value> {
  return v.pipe(schema, v.check(holds, problem));
}

export function list<Item>(item: Schema<Item>, shortest = 0, longest = Infinity): Schema<Item[]> {
  const lengths =
    shortest === longest
      ? `${shortest}`
      : longest === Infinity
        ? `${shortest} or more`
        : `${shortest} to ${longest}`;
  const fits = ({ length }: Item[]): boolean => length >= shortest && length <= longest;
  return where(v.array(item, 'must be a list'), fits, `must have ${lengths} items`);
}

export function tuple<Item>(item: Schema<Item>, length: number): Schema<Item[]> {
  return list(item, length, length);
}

/** valibot alone would take a list or a byte array for an object. */
export const anyRecord = passing<Record<string, unknown>>(
  (value) => Object.prototype.toString.call(value) === '[object Object]',
  'an object',
);

/** Fields that it does not name are passed over. */
export function record<Value>(fields: NoInfer<Fields<Value>>): Schema<Value> {
  return v.pipe(
    anyRecord,
    v.object(fields as v.ObjectEntries, 'is missing'),
  ) as Schema<unknown> as Schema<Value>;
}

/** Records that their field `kind` tells apart. */
export function byKind<Value extends { readonly kind: string }>(kinds: {
  readonly [Kind in Value['kind']]: Schema<Omit<Extract<Value, { kind: Kind }>, 'kind'>>;
}): Schema<Value> {
  const schemas = new Map<unknown, Schema<unknown>>(Object.entries(kinds));
  const unknownKind = record<{ kind: string }>({ kind: oneOf(...Object.keys(kinds)) });
  return v.lazy(
    (value) => schemas.get((value as Partial<Value> | undefined)?.kind) ?? unknownKind,
  ) as Schema<Value>;
}

/** The value itself, or a `SnapshotError` that names the first wrong field. `path` is where the value stands. */
export function checked<Value>(schema: Schema<Value>, value: unknown, path?: string): Value {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return value as Value;
  const field = [path, v.getDotPath(issue)].filter(Boolean).join('.');
  return refuse(field || 'its text', issue.input === undefined && field ? 'is missing' : issue.message);
}
