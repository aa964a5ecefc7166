import { run, toolCommand } from './processes.ts';
import { testNeeds } from './test-needs.ts';

/** Runs Playwright on the built app. */
export function runEndToEnd(playwrightArguments: string[]): boolean {
  return run(toolCommand('@playwright/test', 'test', ...playwrightArguments));
}

export function listSkippedHosts(): void {
  for (const [host, { missing }] of Object.entries(testNeeds())) {
    if (missing) console.log(`Skipped the ${host} end-to-end tests: ${missing}.`);
  }
}
