import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** Imports point one way: web and cli, then interpreter/index.ts, then machine. */
const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const hosts = { regex: '(^|/)(web|cli|tests)/|^node:', message: 'The core knows neither a page nor Node.' };
const languages = { regex: '(^|/)interpreter/', message: 'The machine knows no BASIC.' };
const internals = {
  regex: '(^|/)(machine/|tests/|interpreter/(?!(testing/)?index\\.js$))',
  message: 'A host uses the public API, interpreter/index.js or interpreter/testing/index.js.',
};

export default tseslint.config(
  { ignores: ['**/dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      'no-duplicate-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{machine,interpreter,web,cli}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbidImports(['machine/**'], hosts, languages),
  forbidImports(['interpreter/**'], hosts),
  forbidImports(['web/**', 'cli/**'], internals),
);
