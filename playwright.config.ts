import { defineConfig } from '@playwright/test';
import { testNeeds } from './build/scripts/test-needs.ts';

const needs = testNeeds(); // looked up once, here, and inherited by the workers

/** These are about the editor alone, so one host is enough for them. */
const ONE_HOST = [
  'atlas',
  'facings',
  'feel',
  'keeping',
  'library',
  'playtest',
  'problems',
  'sets',
  'settings',
  'sheet',
  'stage',
  'timeline',
  'timing',
  'viewer',
  'walkthrough-a',
  'walkthrough-b',
].map((name) => `**/${name}.spec.ts`);

/** The other specs run in both hosts, unless their name ends in the one that they are about. */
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
    { name: 'electron', testIgnore: '**/*.{browser,packaged}.spec.ts' },
    { name: 'browser', testIgnore: ['**/*.{electron,packaged}.spec.ts', ...(needs.electron.path ? ONE_HOST : [])] },
    { name: 'packaged', testMatch: ['**/*.packaged.spec.ts', '**/main-job.spec.ts'] },
  ],
});
