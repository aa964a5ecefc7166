import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: ['manual.ts', 'tutorial.ts'],
  outputDir: '../../test-results',
  workers: 1,
  projects: [{ name: 'browser' }],
});
