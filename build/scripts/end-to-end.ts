import { hasDisplay } from './machine.ts';
import { run, toolCommand } from './processes.ts';
import { testNeeds } from './test-needs.ts';

/** Runs Playwright on the built app, under Xvfb if Electron has no other display. */
export function runEndToEnd(playwrightArguments: string[]): boolean {
  const needsXvfb = testNeeds().electron.path !== undefined && !hasDisplay();
  const xvfb = needsXvfb ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2880x1920x24'] : [];
  return run([...xvfb, ...toolCommand('@playwright/test', 'test', ...playwrightArguments)]);
}

export function listSkippedHosts(): void {
  for (const [host, { missing }] of Object.entries(testNeeds())) {
    if (missing) console.log(`Skipped the ${host} end-to-end tests: ${missing}.`);
  }
}
