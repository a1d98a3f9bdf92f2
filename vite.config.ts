import { defineConfig } from 'vite';
import { constantFunctions } from './constant-functions.js';
import { licences } from './web/licences.js';

const notices = licences();

/** The library and the command, bundled: hundreds of small modules would double the time that an import takes. */
export default defineConfig({
  plugins: [notices.collect, notices.write, constantFunctions()],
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
