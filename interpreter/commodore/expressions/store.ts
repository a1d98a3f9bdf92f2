import { setTime } from '../functions/reserved.js';
import { roundToSigned16, storeFloat } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import type { VariableType } from '../variables/name.js';

/** Stores a number, or a string by its descriptor, at the address of a variable of that type. */
export function store(runtime: Runtime, type: VariableType, address: number, value: number): void {
  const { memory, strings } = runtime;
  if (type === 'float') storeFloat(memory.view, address, value);
  else if (type === 'integer') memory.view.setInt16(address, roundToSigned16(value));
  else if (address === runtime.locations.zero) setTime(runtime, strings.take(value));
  else strings.assign(address, value);
}
