import { Runtime } from '../runtime.js';

/** The one place where a POKE, or any write that BASIC did not make itself, reaches the caches. */
export function dropCachesUnder(runtime: Runtime, address: number): void {
  const { memory, locations, code, variables, arrays } = runtime;
  const version = versionOfCaches(runtime);
  const pointer = address - locations.variablesBank;
  const inTables =
    pointer >= memory.readWord(locations.variablesStart) && pointer < memory.readWord(locations.arraysEnd);
  if (inTables || (address >= locations.variablesStart && address < locations.stringsStart)) {
    variables.forget();
    arrays.forget();
  }
  code.changed(address);
  runtime.hooks.changed(address);
  // The fast loop looks for stale links and plans only as it starts.
  if (versionOfCaches(runtime) !== version) runtime.idleInterrupts.end();
}

/** Goes up whenever a cache of statements, variables or arrays is emptied. */
export function versionOfCaches({ code, variables, arrays }: Runtime): number {
  return code.version + variables.version + arrays.version;
}
