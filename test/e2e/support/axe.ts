import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** `runOnly` names the rules to run, instead of all. */
export async function expectAccessible({ page }, state, runOnly?: string[]) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    preload: false,
    resultTypes: ['violations'],
    runOnly,
  });
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160))}`),
      state,
    )
    .toEqual([]);
}
