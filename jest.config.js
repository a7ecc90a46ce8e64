export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }] },
  globalSetup: '<rootDir>/testing/global-setup.js',
  globalTeardown: '<rootDir>/testing/global-teardown.js',
  // A file that boots a service leaves its modules behind, so a worker is replaced as it grows.
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
  // The first tests also pay for Neo4j's planning of each query.
  testTimeout: 180_000,
};
