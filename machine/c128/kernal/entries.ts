import type { Routines } from '../cpu/routine.js';
import type { Machine } from '../machine.js';
import { bankEntries } from './bank-entries.js';
import { editorEntries } from './editor-entries.js';
import { fileEntries } from './file-entries.js';
import { interruptEntries } from './interrupt-entries.js';
import { monitorEntries } from './monitor-entries.js';
import { serialEntries } from './serial-entries.js';
import { systemEntries } from './system-entries.js';

/** Where the entries of the jump tables lead. */
// prettier-ignore
const JUMP_TARGETS = {
  0xff47: 0xe5fb, 0xff4a: 0xf23d, 0xff59: 0xf79d, 0xff5c: 0xf786, 0xff68: 0xf73f, 0xff6b: 0xf7ec,
  0xff74: 0xf7d0, 0xff77: 0xf7da, 0xff7a: 0xf7e3, 0xff7d: 0xfa17, 0xff84: 0xe109, 0xff8a: 0xe056,
  0xff8d: 0xe05b, 0xff90: 0xf75c, 0xff93: 0xe4d2, 0xff96: 0xe4e0, 0xff99: 0xf763, 0xff9c: 0xf772,
  0xffa2: 0xf75f, 0xffa5: 0xe43e, 0xffa8: 0xe503, 0xffab: 0xe515, 0xffae: 0xe526, 0xffb1: 0xe33e,
  0xffb4: 0xe33b, 0xffb7: 0xf744, 0xffba: 0xf738, 0xffbd: 0xf731, 0xffd5: 0xf265, 0xffd8: 0xf53e,
  0xffdb: 0xf665, 0xffde: 0xf65e, 0xffea: 0xf5f8, 0xfff3: 0xf781, 0xc000: 0xc07b, 0xc003: 0xcc34,
  0xc006: 0xc234, 0xc009: 0xc29b, 0xc00c: 0xc72d, 0xc00f: 0xcc5b, 0xc012: 0xc55d, 0xc018: 0xcc6a,
  0xc01b: 0xcd57, 0xc01e: 0xc9c1, 0xc021: 0xcca2, 0xc027: 0xce0c, 0xc02a: 0xcd2e, 0xc02d: 0xca1b,
};

/** Our routines for the KERNAL, the editor and the monitor. A program may also call the address to which a jump table leads. */
export function kernalEntries(machine: Machine): Routines {
  const routines: Routines = {
    ...systemEntries(machine),
    ...interruptEntries(machine),
    ...bankEntries(machine),
    ...fileEntries(machine),
    ...serialEntries(machine),
    ...editorEntries(machine),
    ...monitorEntries(machine),
  };
  for (const [entry, target] of Object.entries(JUMP_TARGETS)) routines[target] ??= routines[Number(entry)];
  return routines;
}
