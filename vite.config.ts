import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { constantFunctions } from './constant-functions.js';
import { licences } from './web/licences.js';

const notices = licences();

/** In a clone, npx makes the command executable only once, and each build replaces the file. */
const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle({ dir = '' }, files) {
    if ('cli.js' in files) chmodSync(join(dir, 'cli.js'), 0o755);
  },
};

/** The library and the command, bundled: hundreds of small modules would double the time that an import takes. */
export default defineConfig({
  plugins: [notices.collect, notices.write, constantFunctions(), executableCommand],
  // The bundler, given the TypeScript itself, puts the values of enums in place of their names.
  oxc: false,
  build: {
    lib: {
      entry: { index: 'interpreter/index.ts', testing: 'interpreter/testing/index.ts', cli: 'cli/main.ts' },
      formats: ['es'],
    },
    rolldownOptions: {
      external: ['fast-check', /^node:/],
      optimization: { inlineConst: true },
      output: {
        // Turning top-level constants into variables would slow the arithmetic by half.
        topLevelVar: false,
        // The library is one chunk, because a call from one chunk into another is slower. fflate stays out of it: the
        // loops that fill its tables would make Node compile all of that chunk's top level.
        codeSplitting: {
          groups: [
            { name: 'fflate', test: /node_modules[\\/]fflate/ },
            { name: 'library', test: /interpreter[\\/]index\.ts$/ },
          ],
        },
        // Comments would slow the import.
        comments: { jsdoc: false },
      },
    },
    target: 'node20',
    minify: false,
  },
});
