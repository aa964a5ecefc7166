/** Runs every program in the manual, under Vite with the manual's own configuration. */

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copySampleInto, flipbakeRunsOf, PAGES, samplesOf } from '../support/doc-samples.ts';
import { fromPng } from '../support/images.ts';
import { installInto } from '../support/installed.ts';
import { typeErrors } from '../support/type-check.ts';
import { freshProfile } from './support/chromium.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { ROOT } from './support/hosts.ts';
import { startVite } from './support/vite-game.ts';

/** A block that starts with a file's name in a comment is that file. One with no import goes on from the one before. */
function programsOf(page: string) {
  const programs = [];
  for (const { language, code } of samplesOf(page, 'js', 'ts')) {
    const ownName = /^\/\/ (\S+\.[jt]s)\n/.exec(code)?.[1];
    if (!/^import /m.test(code)) programs.at(-1).code += code;
    else
      programs.push({
        code,
        isRun: !ownName,
        file: ownName ?? `${page.replace(/\W/g, '-')}-${programs.length + 1}.${language}`,
      });
  }
  return programs;
}

/** A comment after `console.log` is what it prints. */
const promisedLogs = (code: string) => [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, text]) => text);

/** The knight has dozens, and a blank canvas or a stand-in for a missing texture a few. */
async function showsArt(page) {
  const { data } = fromPng(await page.screenshot());
  return new Set(new Uint32Array(data.buffer)).size > 12;
}

test("the manual's programs compile, run, draw, and print what they say", async ({ folder }) => {
  test.slow();
  const programs = PAGES.flatMap(programsOf);
  installInto(folder);
  copySampleInto(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const { file, code, isRun } of programs) {
    writeFileSync(join(folder, file), code);
    const script = `<script type="module">import './${file}'; window.hasRun = true;</script>`;
    if (isRun)
      writeFileSync(
        join(folder, `${file}.html`),
        `<!doctype html><link rel="icon" href="data:,"><canvas></canvas>${script}`,
      );
  }
  for (const args of PAGES.flatMap(flipbakeRunsOf)) flipbake(folder, ...args);

  const vite = await startVite(folder);
  const profile = await freshProfile({ viewport: { width: 820, height: 800 } });
  // Ten frames a second. With no graphics card, a game at sixty takes every core for as long as its page is open.
  await profile.addInitScript(() => {
    window.requestAnimationFrame = (tick) => setTimeout(() => tick(performance.now()), 100);
    window.cancelAnimationFrame = (request) => clearTimeout(request);
  });
  for (const { file, code } of programs.filter(({ isRun }) => isRun)) {
    await test.step(file, async () => {
      const page = await profile.newPage();
      const [logs, errors] = [[], []];
      page.on('console', (message) => ({ log: logs, error: errors })[message.type()]?.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(`${vite.url}${file}.html`);
      await expect
        .poll(async () => errors.length > 0 || page.evaluate(() => window.hasRun), { timeout: 60_000 })
        .toBe(true);
      expect(errors).toEqual([]);
      const draws = /drawPlayer|CrowdRenderer|CrowdBatch|pixi|phaser/.test(code);
      expect(draws || promisedLogs(code).length > 0, 'a sample draws or prints').toBe(true);
      if (draws) await expect.poll(() => showsArt(page)).toBe(true);
      await expect.poll(() => logs).toEqual(expect.arrayContaining(promisedLogs(code)));
      expect(errors).toEqual([]);
      await page.close();
    });
  }
  await test.step('the tutorial’s game', async () => {
    // What Export ▸ Runtime writes. A server needs no offline copies.
    for (const from of [join(folder, 'baked'), join(ROOT, 'dist/standalone')])
      cpSync(from, join(folder, 'game'), { recursive: true });
    writeFileSync(join(folder, 'game/offline.js'), '');
    writeFileSync(join(folder, 'game/game.html'), samplesOf('docs/guide/tutorial.md', 'html')[0].code);
    const page = await profile.newPage();
    await page.goto(`${vite.url}game/game.html`);
    await expect.poll(() => showsArt(page.locator('canvas'))).toBe(true);
    await page.keyboard.press('Space');
    await expect(page.getByRole('status')).toHaveText('1');
    await page.close();
  });
  await vite.close();

  await test.step('examples/vite', async () => {
    const example = await startVite(join(ROOT, 'examples/vite'));
    const page = await profile.newPage();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(example.url);
    await expect
      .poll(async () => errors.length > 0 || showsArt(page.locator('canvas')), { timeout: 60_000 })
      .toBe(true);
    expect(errors).toEqual([]);
    await example.close();
  });
  await profile.close();

  const typed = programs.map(({ file }) => file).filter((file) => file.endsWith('.ts'));
  expect(typeErrors(folder, typed, { skipLibCheck: true })).toEqual([]);
});
