import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noCircle } from './scripts/no-circle.js';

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

/** The layers of core/, from the bottom up. Each imports only those below it: see core/README.md. */
const LAYERS = [
  ['base'],
  ['ledger'],
  ['models'],
  ['reading', 'policy'],
  ['rules'],
  ['search'],
  ['queries'],
  ['commands'],
  ['operations'],
];

/** What a layer may not import although it lies below. */
const NO_DATABASE = ['cypher', 'ledger'];
const OUT_OF_REACH = {
  base: NO_DATABASE,
  models: NO_DATABASE,
  reading: NO_DATABASE,
  policy: NO_DATABASE,
  rules: [...NO_DATABASE, 'models'],
};

/** The extractor has a `rules` folder of its own, whose files are not the layer's. */
const OWN_RULES = String.raw`(?!\.\./rules/(?:index|wording)\.ts$)`;
const forbid = (folders, message) => ({ regex: `^${OWN_RULES}(\\.\\./)+(${folders.join('|')})/`, message });
const restrict = (folder, patterns) => ({
  files: [`${folder}/**/*.{ts,tsx}`],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function otherFolders(folder) {
  const allowed = [folder, ...MAY_IMPORT[folder]];
  return forbid(
    FOLDERS.filter((other) => !allowed.includes(other)),
    `${folder}/ may import only: ${allowed.join(', ')}.`,
  );
}

const PURE = 'A rule is pure: it takes the time and new ids from its context.';
const IMPURE = [
  { regex: '^node:', message: PURE },
  { regex: '/ids\\.ts$', importNames: ['newId'], message: PURE },
];

const importRules = [
  ...Object.keys(MAY_IMPORT).map((folder) => restrict(folder, [otherFolders(folder)])),
  ...LAYERS.flatMap((level, height) =>
    level.map((layer) => {
      const barred = [...LAYERS.slice(height).flat(), ...(OUT_OF_REACH[layer] ?? [])].filter(
        (other) => other !== layer,
      );
      return restrict(`core/${layer}`, [
        otherFolders('core'),
        ...(barred.length > 0 ? [forbid(barred, `core/${layer} may not import: ${barred.join(', ')}.`)] : []),
        ...(layer === 'rules' ? IMPURE : []),
      ]);
    }),
  ),
  {
    files: ['core/**/*.ts'],
    plugins: { memtrail: { rules: { 'no-circle': noCircle } } },
    rules: { 'memtrail/no-circle': 'error' },
  },
  {
    files: ['core/rules/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[':function[async=true]', 'NewExpression[callee.name="Date"][arguments.length=0]'].map((selector) => ({
          selector,
          message: PURE,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: PURE },
        { object: 'Math', property: 'random', message: PURE },
      ],
    },
  },
];

export default defineConfig(
  { ignores: ['.railway', '.build-*', 'dist', 'coverage', '**/generated/**'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } } },
  {
    rules: { eqeqeq: ['error', 'smart'], '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'testing/**'],
    // The rules that need types are in .oxlintrc.json, since its native checker is much faster.
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importRules,
);
