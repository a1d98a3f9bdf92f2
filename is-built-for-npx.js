// npx runs the `prepare` script when it is called in a clone. A second build would be a long and silent wait,
// so this ends with status 0, and `prepare` builds nothing, if npx is the caller and the command is already there.

import { existsSync } from 'node:fs';
import process from 'node:process';

process.exitCode = process.env.npm_command === 'exec' && existsSync('dist/cli.js') ? 0 : 1;
