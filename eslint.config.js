import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const FOLDERS = ['api', 'clients', 'console', 'core', 'cypher', 'evals', 'local', 'schema', 'testing', 'workers'];

/** What each folder may import besides itself. Imports run one way; `local` composes them all. */
const MAY_IMPORT = {
  schema: [],
  cypher: [],
  core: ['cypher'],
  api: ['core', 'schema'],
  workers: ['core'],
  clients: ['schema'],
  console: ['schema', 'clients'],
  local: ['api', 'clients', 'core', 'cypher', 'schema', 'workers'],
};

const importRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const message = `${folder}/ may import only: ${[folder, ...allowed].join(', ')}.`;
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message }] }],
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coverage', '**/generated/**'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } } },
  {
    rules: { eqeqeq: ['error', 'smart'], '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'testing/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  importRules,
);
