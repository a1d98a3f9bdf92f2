// Looks for differences between our machine and the real ROMs, in generated programs or in the listings named.

import { parseArgs } from 'node:util';
import { runCommand } from './command.js';
import { differOnGenerated, DRAWINGS, PROGRAMS } from './differ-generated.js';
import { differOnListings } from './differ-listings.js';
import { startNamed, USUAL_START } from './starts.js';
import { tokenise } from './vice-tools.js';
import { Vice } from './vice.js';

function positive(flag: string, text: string) {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new Error(`${flag} needs a whole number from 1 to 999999999, not "${text}"`);
  return Number(text);
}

await runCommand(async () => {
  const { values, positionals: files } = parseArgs({
    options: {
      count: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      start: { type: 'string', default: USUAL_START.name },
      drawings: { type: 'boolean' },
    },
    allowPositionals: true,
  });
  const [count, seed] = [positive('--count', values.count), positive('--seed', values.seed)];
  const start = startNamed(values.start);
  if (values.drawings && start.roms.dialect !== 'basic7')
    throw new Error('--drawings needs BASIC 7.0, so it does not go with --start 64');
  // A missing petcat must not be taken for a failing program, and shrunk.
  tokenise('10 end');
  const vice = await Vice.start({ start });
  const kind = values.drawings ? DRAWINGS : PROGRAMS;
  return files.length > 0 ? differOnListings(vice, files, seed) : differOnGenerated(vice, kind, count, seed);
});
