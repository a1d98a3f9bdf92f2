import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BUNDLE, bundledCore } from './tests/setup/bundled-core.js';

const HOST_TESTS = ['tests/{browser,cli}/**/*.test.ts'];

export default defineConfig({
  plugins: [bundledCore()],
  test: {
    setupFiles: ['tests/setup/seed.ts', 'tests/setup/equal-bytes.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A worker keeps the compiled interpreter from one file to the next.
    isolate: false,
    // One more than the cores, because the browser tests often wait.
    maxWorkers: availableParallelism() + 1,
    // The bundles are built once, and would go stale.
    watch: false,
    server: { deps: { external: [BUNDLE] } },
    projects: [
      {
        extends: true,
        test: { name: 'built', include: HOST_TESTS, globalSetup: ['tests/setup/package.ts'] },
      },
      { extends: true, test: { name: 'core', include: ['tests/**/*.test.ts'], exclude: HOST_TESTS } },
    ],
  },
});
