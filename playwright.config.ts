import { defineConfig } from '@playwright/test';
import { hasDisplay } from './build/scripts/machine.ts';
import { testNeeds } from './build/scripts/test-needs.ts';
import { THROWAWAY_CONFIG } from './test/support/config.ts';

process.env.FLIPBAKE_CONFIG = THROWAWAY_CONFIG;
const needs = testNeeds(); // looked up once, here, and inherited by the workers

/** One host is enough for a test of the editor alone. Those in which the host matters are tagged `@both-hosts`. */
const IN_BROWSER = needs.electron.path ? /@both-hosts|\.browser\.spec/ : /./;

/** The main job is long, so the desktop app does it once: packaged, where it can be. */
const LEFT_TO_PACKAGED = needs.packaged.path ? ['**/main-job.spec.ts'] : [];

/** A spec whose name ends in a host runs only there. */
export default defineConfig({
  testDir: 'test/e2e',
  forbidOnly: true,
  // Windows on one display would take the focus from each other. With none, each worker starts its own.
  workers: hasDisplay() ? 1 : 2,
  // These only stop a hang: no test is about speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'electron', testIgnore: ['**/*.{browser,packaged}.spec.ts', ...LEFT_TO_PACKAGED] },
    { name: 'browser', testIgnore: '**/*.{electron,packaged}.spec.ts', grep: IN_BROWSER },
    { name: 'oldest-peers', testMatch: '**/{engines,dressed,shared-pages,pixi,phaser,vite}.browser.spec.ts' },
    { name: 'packaged', testMatch: ['**/*.packaged.spec.ts', '**/main-job.spec.ts'] },
  ],
});
