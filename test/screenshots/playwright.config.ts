import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: ['manual.ts', 'tutorial.ts'],
  outputDir: '../../test-results',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  projects: [{ name: 'browser' }],
});
