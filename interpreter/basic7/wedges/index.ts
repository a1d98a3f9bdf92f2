import type { Routines } from '../../../machine/c128/cpu/routine.js';
import type { Runtime } from '../runtime.js';
import { characterEntries } from './chrget.js';
import { crunchEntries } from './crunch-entries.js';
import { listEntries } from './list-entries.js';
import { promptEntries } from './prompt-entries.js';
import { statementEntries } from './statements.js';

/** The entries that BASIC's vectors point at, and those that wedges call or jump back to. */
export function wedgeEntries(runtime: Runtime): Routines {
  return {
    ...characterEntries(runtime),
    ...crunchEntries(runtime),
    ...listEntries(runtime),
    ...promptEntries(runtime),
    ...statementEntries(runtime),
  };
}
