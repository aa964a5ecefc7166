/** The built editor in Chromium, driven by pointer: a large project against the sample, and the game against a tenth of it. */

import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect as expectQuickly } from '@playwright/test';
import { encodePng } from '../../shared/image/png/encode.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { toMs } from '../../shared/runtime/time/ticks.ts';
import { quitChromium } from '../e2e/support/chromium.ts';
import { GESTURES, type Gesture } from '../e2e/support/gestures.ts';
import { environment, launchBrowser, ROOT } from '../e2e/support/hosts.ts';
import { rendersDuring, watchRenders } from '../e2e/support/renders.ts';
import { Studio } from '../e2e/support/studio.ts';
import { EDITS, editToPaintMs } from './support/edits.ts';
import { writeGame } from './support/game.ts';
import { LARGE, largeProject, largeSheet } from './support/large-project.ts';
import { longestTask, mainThreadMs } from './support/main-thread.ts';
import { interleave, median } from './support/measure.ts';
import { atLeast, atMost, figure, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const FRAMES = sized(24, 3);
const ROUNDS = sized(3, 1);
const BAKES_AGAIN = sized(5, 1);
const GAME_SCALE = sized(1, 0.05);
const EDITING = sized({ rounds: 5, times: 3 }, { rounds: 1, times: 1 });
const PATIENCE_MS = sized(180_000, 60_000);
const expect = expectQuickly.configure({ timeout: PATIENCE_MS });

async function inEditor<Result>(folder: string, open: string | undefined, work: (studio: Studio) => Promise<Result>) {
  const host = await launchBrowser({ folder, open });
  try {
    host.page.setDefaultTimeout(PATIENCE_MS);
    await host.page.emulateMedia({ reducedMotion: sized('no-preference', 'reduce') });
    return await work(new Studio(host, folder));
  } finally {
    await host.close();
    // Or the next editor in this folder would be offered what this one left unsaved.
    rmSync(environment(folder).FLIPBAKE_CONFIG, { recursive: true, force: true });
  }
}

/** Until the worker has had nothing to do for a while. By selector, since finding by role is itself a long task. */
async function settled({ page }: Studio): Promise<void> {
  do {
    await page.locator('.job-status').waitFor({ state: 'detached' });
    // The page's own timer fires after the editor's shorter ones, however slowly the page runs.
    await page.evaluate('new Promise((resolve) => setTimeout(resolve, 400))');
  } while ((await page.locator('.job-status').count()) > 0);
}

async function taskRow(work: string, studio: Studio, steps: Record<string, () => Promise<unknown>>): Promise<Row> {
  const [clock, processor]: Record<string, number>[] = [{}, {}];
  for (const [name, step] of Object.entries(steps)) {
    const longest = await longestTask(studio.page, () => step().then(() => settled(studio)));
    [clock[name], processor[name]] = [longest.clock, longest.processor];
  }
  const most = (times: Record<string, number>) => Math.max(...Object.values(times));
  const details = `${listMedians(clock, 'ms')}; at most ${figure(most(processor))} ms of processor time`;
  return atMost(`Longest main-thread task while ${work}`, most(clock), 100, details, ' ms');
}

function importRow(studio: Studio): Promise<Row> {
  const { page } = studio;
  const { animations, frames, cell, columns } = LARGE;
  const rows = Math.ceil((animations * frames) / columns);
  const everySprite = new RegExp(`(?<![\\d,])${(animations * frames).toLocaleString('en').replace(',', ',?')} sprites`);
  const button = (text: string) =>
    page.locator(`.sheet button:is(:text-is("${text}"), :has(:text-is("${text}")), [aria-label="${text}"])`);
  const animationCount = page.locator('.tree-row[data-kind=set] .row-detail');
  const sheet = page.locator('.sheet .canvas-view');
  const middleOfCell = async (column: number, row: number) => {
    const [corner, view] = [await sheet.boundingBox(), JSON.parse((await sheet.getAttribute('data-view')) ?? '')];
    return {
      x: (corner?.x ?? 0) + view.x + (column + 0.5) * cell.width * view.zoom,
      y: (corner?.y ?? 0) + view.y + (row + 0.5) * cell.height * view.zoom,
    };
  };
  return taskRow('importing the sheet', studio, {
    async dropping() {
      await studio.drop('large.png');
      await page.locator('.slice-outcome', { hasText: 'sprite' }).waitFor();
    },
    async slicing() {
      // The editor may have proposed another way to slice. Clicking the way that is chosen changes nothing.
      for (const way of ['Grid', 'Cell size']) await button(way).click();
      for (const [side, length] of Object.entries(cell)) await page.fill(`[aria-label="Cell ${side}"]`, `${length}`);
      await expect(page.locator('.slice-outcome')).toContainText(everySprite);
      await button('Slice').click();
      await expect(page.locator('.tree')).toContainText(everySprite);
    },
    async 'animating every row'() {
      await button('Each row').click();
      await expect(animationCount).toHaveText(`${rows}`);
    },
    async 'making the 200'() {
      await studio.press('Mod+z');
      for (let first = 0; first < columns; first += frames) {
        await studio.drag(await middleOfCell(first, 0), await middleOfCell(first + frames - 1, rows - 1));
        await button('Make an animation of each row').click();
      }
      await expect(animationCount).toHaveText(`${animations}`);
    },
  });
}

const msAFrame = (studio: Studio, gesture: Gesture) => async () =>
  (await gesture(studio, FRAMES, (steady) => mainThreadMs(studio.page, steady))) / FRAMES;

const EDGE = 'dragging a frame’s edge';

/** `edgeInGame` is the ratio of dragging an edge to scrubbing, in the game. */
async function gestureRows(large: Studio, sample: Studio, edgeInGame: number): Promise<Row[]> {
  const rows: Row[] = [];
  const times: Record<string, { large: number; sample: number }> = {};
  for (const [name, gesture] of Object.entries(GESTURES)) {
    const ms = await interleave({ large: msAFrame(large, gesture), sample: msAFrame(sample, gesture) }, ROUNDS);
    times[name] = ms;
    rows.push(atMost(`Main-thread time a frame, ${name}`, ms.large / ms.sample, 2, listMedians(ms, 'ms')));
  }
  const edgeIn = (project: 'large' | 'sample') => times[EDGE][project] / times.scrubbing[project];
  const edge = { game: edgeInGame, large: edgeIn('large'), sample: edgeIn('sample') };
  const most = Math.max(...Object.values(edge));
  rows.push(atMost('Dragging a frame’s edge, against scrubbing', most, 1.25, listMedians(edge, 'times')));

  const [following, elsewhere]: Record<string, number>[] = [{}, {}];
  for (const [name, gesture] of Object.entries(GESTURES)) {
    const { components } = await gesture(large, FRAMES, (steady) => rendersDuring(large.page, steady));
    const { inspector = 0, timeline = 0, ...others } = components;
    following[name] = (inspector + timeline) / FRAMES;
    elsewhere[name] = Object.values(others).reduce((sum, count) => sum + count, 0);
  }
  const work = 'React components rendered during those, outside the inspector and the timeline';
  const details = `inside them: ${listMedians(following, 'a frame')}`;
  return [...rows, atMost(work, Math.max(...Object.values(elsewhere)), 0, details, '')];
}

/** From the key to the status bar's word that the files are on disk, by the page's own clock. */
const TIME_A_BAKE = `globalThis.bakeMs = new Promise((resolve) => {
  const status = document.querySelector('.bake-status');
  let began;
  addEventListener('keydown', (event) => (began = event.timeStamp), true);
  new MutationObserver(() => status.dataset.fresh === 'true' && resolve(performance.now() - began))
    .observe(status, { attributes: true });
}); undefined`;

async function bakeRows(studio: Studio): Promise<Row[]> {
  const { page } = studio;
  const bake = async () => {
    await page.evaluate(TIME_A_BAKE);
    await studio.press('Mod+e');
    return page.evaluate<number>('bakeMs');
  };
  const folder = join(studio.folder, 'baked');
  const pagesWritten = () =>
    readdirSync(folder).flatMap((file) => (file.endsWith('.png') ? statSync(join(folder, file)).mtimeMs : []));
  let duration = 100;
  const retime = async () => {
    await page.fill('.inspector [aria-label="Duration"]', `${++duration}`);
    await studio.press('Enter');
    await settled(studio);
  };

  let full = 0;
  const longest = await taskRow('baking', studio, {
    'in full': async () => (full = await bake()),
    again: () => retime().then(bake),
  });
  const written = pagesWritten();
  const again: number[] = [];
  for (let round = 0; round < BAKES_AGAIN; round++) {
    await retime();
    again.push(await bake());
    const player = studio.baked('hero.flipbin');
    player.play('move 1');
    expect(toMs(player.timeline.cycleEnd(0))).toBe((LARGE.frames - 1) * 100 + duration);
  }
  expect(pagesWritten()).toEqual(written);
  const medians = listMedians({ full, again: median(again) }, 'ms');
  return [longest, atLeast('Baking again in the editor after a change of timing', full / median(again), 20, medians)];
}

/** The edit whose ratio is worst decides. */
async function editRow(game: Studio, tenth: Studio): Promise<Row> {
  for (const studio of [game, tenth]) {
    await studio.page.emulateMedia({ reducedMotion: 'reduce' }); // or playing thumbnails would be counted
    await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
    // Work is under way, so undoing an edit does not make the project saved.
    await studio.press('Mod+ArrowUp');
    await settled(studio);
  }
  const [ratios, details]: [number[], string[]] = [[], []];
  for (const edit of EDITS) {
    const msIn = (studio: Studio) => async () => median(await editToPaintMs(studio, edit, EDITING.times));
    const ms = await interleave({ game: msIn(game), tenth: msIn(tenth) }, EDITING.rounds);
    ratios.push(ms.game / ms.tenth);
    details.push(`${edit.label}: ${listMedians(ms, 'ms')}`);
  }
  const work = 'From an edit to its paint, in the game against a tenth of it';
  return atMost(work, Math.max(...ratios), 1.25, details.join('; '));
}

async function inTheGame(root: string) {
  const [folder, tenthFolder] = [join(root, 'game'), join(root, 'tenth')];
  writeGame(folder, GAME_SCALE);
  writeGame(tenthFolder, GAME_SCALE / 10);
  return inEditor(folder, 'game.flipbake', async (game) => {
    const editing = await inEditor(tenthFolder, 'game.flipbake', (tenth) => editRow(game, tenth));
    const contenders = { edge: msAFrame(game, GESTURES[EDGE]), scrubbing: msAFrame(game, GESTURES.scrubbing) };
    const { edge, scrubbing } = await interleave(contenders, ROUNDS);
    return { editing, edgeInGame: edge / scrubbing };
  });
}

export const ROW_COUNTS = { chromium: 11 };

export default async function editorRows(): Promise<Row[]> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'flipbake-')));
  const [largeFolder, sampleFolder] = [join(root, 'large'), join(root, 'sample')];
  try {
    cpSync(join(ROOT, 'dist/sample'), sampleFolder, { recursive: true });
    mkdirSync(largeFolder);
    const [sheet, sheetPath, projectPath] = [
      largeSheet(),
      join(largeFolder, 'large.png'),
      join(largeFolder, 'large.flipbake'),
    ];
    writeFileSync(sheetPath, encodePng(sheet));
    writeFileSync(projectPath, serializeProject(largeProject(sheet, sheetPath), projectPath));

    const importing = await inEditor(largeFolder, undefined, async (studio) => {
      await studio.button('Try the sample').waitFor();
      return importRow(studio);
    });
    const { editing, edgeInGame } = await inTheGame(root);
    return await inEditor(largeFolder, 'large.flipbake', async (large) => {
      const gestures = await inEditor(sampleFolder, 'knight.flipbake', async (sample) => {
        for (const studio of [large, sample]) {
          await watchRenders(studio.page);
          await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
          await settled(studio);
        }
        await sample.row('run').click();
        return gestureRows(large, sample, edgeInGame);
      });
      return [...gestures, editing, importing, ...(await bakeRows(large))];
    });
  } finally {
    await quitChromium();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}
