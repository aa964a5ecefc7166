import { defineConfig } from '@playwright/test';
import { testNeeds } from './build/scripts/test-needs.ts';

testNeeds(); // looked up once, here, and inherited by the workers

/** Every spec runs in both hosts, unless its name ends in the one that it is about. */
export default defineConfig({
  testDir: 'test/e2e',
  forbidOnly: true,
  // Windows on one display would take the focus from each other.
  workers: 1,
  // These only stop a hang: no test is about speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'electron', testIgnore: '**/*.browser.spec.ts' },
    { name: 'browser', testIgnore: '**/*.electron.spec.ts' },
  ],
});
