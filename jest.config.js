const common = {
  roots: ['<rootDir>/__tests__'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true, diagnostics: false }] },
  setupFiles: ['<rootDir>/__tests__/support/offline.ts'],
}

// The tests of the bundled modules, at any level.
const MODULES = '/__tests__/(e2e/)?modules/'

export default {
  // Most slow tests wait on Terraform or a rollout, so there is one worker more than a small runner has cores.
  maxWorkers: 3,
  workerIdleMemoryLimit: '1500MB',
  testTimeout: 600_000,
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['\\.integration\\.test\\.ts$', '/e2e/', MODULES],
    },
    {
      ...common,
      displayName: 'integration',
      testMatch: ['**/*.integration.test.ts'],
      testPathIgnorePatterns: [MODULES],
    },
    { ...common, displayName: 'e2e', testMatch: ['**/e2e/**/*.test.ts'], testPathIgnorePatterns: [MODULES] },
    { ...common, displayName: 'modules', testRegex: `${MODULES}.*\\.test\\.ts$` },
  ],
}
