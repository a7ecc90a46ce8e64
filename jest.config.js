export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  testRunner: '<rootDir>/testing/runner/index.js',
  transform: {},
  injectGlobals: false,
  globalSetup: '<rootDir>/testing/global-setup.js',
  globalTeardown: '<rootDir>/testing/global-teardown.js',
  maxWorkers: 2,
  // The first tests also pay for Neo4j's planning of each query.
  testTimeout: 180_000,
};
