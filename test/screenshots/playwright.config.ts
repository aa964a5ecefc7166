import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: 'manual.ts',
  outputDir: '../../test-results',
  workers: 1,
  projects: [{ name: 'browser' }],
});
