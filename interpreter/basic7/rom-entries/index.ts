import type { Routine, Routines } from '../../../machine/c128/cpu/routine.js';
import type { Runtime } from '../runtime.js';
import { ADDRESSES, WAYS_INTO_KERNAL } from './addresses.js';
import { bankRoutines } from './banks.js';
import { channelRoutines, intoKernal } from './channels.js';
import { conversionRoutines } from './conversions.js';
import { functionRoutines } from './functions.js';
import { graphicsRoutines } from './graphics.js';
import { moveRoutines } from './moves.js';
import { operatorRoutines } from './operators.js';
import { programRoutines } from './program.js';
import { stringRoutines } from './strings.js';
import { variableRoutines } from './variables.js';

type RoutineName = keyof typeof ADDRESSES;

function namedRoutines(runtime: Runtime): Record<RoutineName, Routine> {
  return {
    ...moveRoutines(runtime),
    ...operatorRoutines(runtime),
    ...functionRoutines(runtime),
    ...conversionRoutines(runtime),
    ...stringRoutines(runtime),
    ...channelRoutines(runtime),
    ...variableRoutines(runtime),
    ...programRoutines(runtime),
    ...graphicsRoutines(runtime),
    ...bankRoutines(runtime),
  };
}

/** Our own routines for those of BASIC's ROM, by the addresses at which machine code calls them. */
export function basicEntries(runtime: Runtime): Routines {
  const entries: Routines = {};
  for (const [name, routine] of Object.entries(namedRoutines(runtime)))
    entries[ADDRESSES[name as RoutineName]] = routine;
  for (const [address, entry] of Object.entries(WAYS_INTO_KERNAL))
    entries[Number(address)] = intoKernal(runtime, entry);
  return entries;
}
