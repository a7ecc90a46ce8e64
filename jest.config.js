export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  testRunner: '<rootDir>/testing/runner/index.js',
  testSequencer: '<rootDir>/testing/runner/order.js',
  transform: {},
  injectGlobals: false,
  globalSetup: '<rootDir>/testing/global-setup.js',
  globalTeardown: '<rootDir>/testing/global-teardown.js',
  // One more than two cores, since many tests wait for a timer or another process.
  maxWorkers: 3,
  // The first tests also pay for Neo4j's planning of each query.
  testTimeout: 180_000,
};
