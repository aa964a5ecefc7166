import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatBytes } from '../../shared/bake/summary.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { fromPng, toPng, visiblePixels } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { copyKnight } from './support/knight.ts';
import type { Studio } from './support/studio.ts';

const costs = (studio: Studio) => studio.panel('Costs').locator('.cost-row');
const costOf = (studio: Studio, name: string) => costs(studio).filter({ hasText: name });
const pages = (studio: Studio) => studio.panel('Costs').getByRole('button', { name: /^Page/ });
const total = (studio: Studio, name: string) =>
  studio.page.locator('.atlas-totals > div').filter({ has: studio.page.getByText(name, { exact: true }) });
const check = (studio: Studio, name: string) => studio.page.getByRole('checkbox', { name });

/** The RGBA that a layer of the view has at a pixel of the first page. */
async function shownPixel(studio: Studio, layer: string, x: number, y: number): Promise<number[]> {
  const view = await studio.viewOf('Atlas');
  const place = [view.x + (x + 0.5) * view.zoom, view.y + (y + 0.5) * view.zoom].map(Math.floor);
  const canvas = studio.canvas('Atlas').locator(`[data-layer=${layer}]`);
  return canvas.evaluate(
    (element, [left, top]) => [...element.getContext('2d').getImageData(left, top, 1, 1).data],
    place,
  );
}

/** An opaque pixel near the middle of a baked frame's drawing. */
function bakedPixel(studio: Studio, animation: string, frame: number, page = 'knight.png') {
  const player = studio.baked('knight.flipbin');
  player.play(animation);
  player.seekFrame(frame);
  const { pageX: x, pageY: y, width, height } = player.placement();
  const image = fromPng(readFileSync(join(studio.folder, 'baked', page)));
  const row = Array.from({ length: width >> 1 }, (_, step) => ({ x: x + (width >> 1) + step, y: y + (height >> 1) }));
  const pixels = row.map((place) => ({ ...place, rgba: [...visiblePixels(image, { ...place, width: 1, height: 1 })] }));
  return pixels.filter(({ rgba }) => rgba[3] === 255)[0];
}

test('the atlas shows what a bake writes, and leads from animations to drawings and back', async ({
  knight,
  folder,
}) => {
  await knight.bake();
  await knight.radio('Atlas').click();
  const [page] = loadSet(readFileSync(join(folder, 'baked/knight.flipbin'))).pages;
  const sizeOf = (file: string) => formatBytes(statSync(join(folder, 'baked', file)).size);
  await expect(pages(knight)).toHaveText([
    new RegExp(`${page.width} × ${page.height} · \\d+% full · ${sizeOf('knight.png')}`),
  ]);
  await expect(total(knight, 'Blob')).toContainText(sizeOf('knight.flipbin'));
  await expect(total(knight, 'Texture memory')).toContainText(formatBytes(4 * page.width * page.height));
  const [run, idle] = [bakedPixel(knight, 'run', 2), bakedPixel(knight, 'idle', 0)];
  await expect.poll(() => shownPixel(knight, 'pages', run.x, run.y)).toEqual(run.rgba);

  await expect(costs(knight).last()).toContainText('idle');
  await knight.button('Animation').click();
  await expect(costs(knight)).toHaveText([/^attack/, /^idle/, /^jump/, /^run/]);
  await knight.button('Animation').click();
  await expect(costs(knight).first()).toContainText('run');

  const isVeiled = async ({ x, y }) => (await shownPixel(knight, 'lit', x, y))[3] > 0;
  await costOf(knight, 'run').hover();
  await expect.poll(async () => [await isVeiled(run), await isVeiled(idle)]).toEqual([false, true]);
  const place = await knight.placeOn('Atlas', run.x, run.y);
  await knight.page.mouse.move(place.x, place.y);
  await expect(knight.page.getByTestId('pointed-drawing')).toContainText('run frame 3');
  await expect.poll(() => isVeiled(idle)).toBe(false);

  // Keys that edit frames are off while the frames cannot be seen.
  await knight.press('m', 'Delete', 'Mod+d');
  await expect(knight.page.getByTestId('save-state')).toHaveText('saved');
  await knight.page.mouse.dblclick(place.x, place.y);
  await expect(knight.row('run')).toHaveAttribute('aria-selected', 'true');
  await expect(knight.frame(3)).toHaveAttribute('aria-selected', 'true');

  await knight.page.mouse.move(0, 0);
  await knight.press('Mod+3');
  await expect(knight.canvas('Atlas')).toBeFocused();
  await expect(knight.page.locator('[aria-busy=true]')).toHaveCount(0);
  await knight.press('Escape', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(knight.page.getByTestId('pointed-drawing')).toContainText('jump frame 2');
  await knight.press('Enter');
  await expect(knight.row('jump')).toHaveAttribute('aria-selected', 'true');
  await expect(knight.frame(2)).toHaveAttribute('aria-selected', 'true');

  // A row that goes while the pointer is on it does not stay lit.
  await knight.press('Mod+3');
  await costOf(knight, 'run').hover();
  await knight.press('Mod+1');
  await knight.page.mouse.move(0, 0);
  await knight.press('Mod+3');
  await expect(costOf(knight, 'jump')).toHaveAttribute('aria-selected', 'true');
  await expect.poll(() => isVeiled(run)).toBe(true);
});

test('settings repack and undo, and a sprite that is too large has a way out', async ({ knight }) => {
  await knight.command('Atlas view');
  await expect(pages(knight)).toHaveCount(1);
  await knight.type('Page limit', '5');
  await expect(knight.page.getByRole('alert')).toContainText('at least 16');
  await knight.type('Page limit', '40');
  await expect(knight.page.getByRole('alert')).toContainText('frame 4 of "jump"');
  await expect(knight.page.getByRole('alert').locator('canvas')).toBeVisible();
  await knight.button(/^Lower the scale/).click();
  await expect(pages(knight).nth(1)).toBeVisible();
  await knight.press('Mod+z');
  await knight.button('Raise the page limit to 59').click();
  await expect(pages(knight).nth(1)).toBeVisible();

  await knight.button('Usual values: page limit').click();
  await knight.page.getByRole('menuitemcheckbox', { name: '512 px' }).click();
  await knight.expectFields({ 'Page limit': '512 px' });
  for (const [name, text] of Object.entries({ Scale: '50%', Padding: '2', Extrusion: '0' }))
    await knight.type(name, text);
  for (const name of ['Trim', 'Colour bleed', 'Power of two', 'Premultiplied alpha', 'Embed pages'])
    await check(knight, name).click();
  await expect(check(knight, 'Colour bleed')).toBeDisabled();
  await expect(total(knight, 'PNG')).toContainText('inside the blob');
  await expect(pages(knight)).toHaveText([/ (128|256|512) × (128|256|512) /]);
  await knight.save();
  expect(knight.saved('knight.flipbake').sets[0].bake).toEqual({
    scale: 0.5,
    pageLimit: 512,
    powerOfTwo: true,
    padding: 2,
    extrusion: 0,
    trim: false,
    bleed: false,
    premultiply: true,
    embed: true,
  });
  await knight.bake();
  await expect(total(knight, 'Blob')).toContainText(
    formatBytes(statSync(join(knight.folder, 'baked/knight.flipbin')).size),
  );
});

test('a set and its skin share an atlas in one step, which has the settings of their pages', async ({ knight }) => {
  await knight.command('Atlas view');
  await knight.button('Atlas: Own pages').click();
  await knight.page.getByRole('menuitem', { name: 'New shared atlas…' }).click();
  await knight.page.getByRole('textbox', { name: 'Name' }).fill('town');
  await knight.button('Share').click();
  await expect(costs(knight)).toHaveText([/^knight.*%$/, /^knight.*%$/]);
  await knight.type('Padding', '3');
  await knight.button('For HD art').click();
  await knight.type('Also bake at', '2x');
  await knight.save();
  await knight.bake();
  expect(knight.saved('knight.flipbake').atlases).toMatchObject([{ name: 'town', padding: 3 }]);
  const pictures = readdirSync(join(knight.folder, 'baked')).filter((name) => name.endsWith('.png'));
  expect(pictures).toEqual(['town.png', 'town@2x.png']);
  await expect(total(knight, 'PNG')).toContainText(formatBytes(statSync(join(knight.folder, 'baked/town.png')).size));
  await costs(knight).first().dblclick();
  await expect(costOf(knight, 'run')).toBeVisible();
});

test('the atlas shows a skin’s pages, and says why it has none to show', async ({ launch, folder }) => {
  copyKnight(folder);
  const sheet = fromPng(readFileSync(join(folder, 'knight.png')));
  writeFileSync(
    join(folder, 'ghost.png'),
    toPng({ ...sheet, data: sheet.data.map((byte, at) => (at % 4 < 3 ? 255 - byte : byte)) }),
  );
  const project = JSON.parse(readFileSync(join(folder, 'knight.flipbake'), 'utf8'));
  const skin = (name: string) => ({ id: name, name, sheets: [{ source: project.sources[0].id, path: `${name}.png` }] });
  project.sets[0].skins = [skin('ghost')];
  project.sets.push({ id: 'set9', name: 'spare' });
  writeFileSync(join(folder, 'knight.flipbake'), JSON.stringify(project));

  const studio = await launch({ open: 'knight.flipbake' });
  await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
  await studio.bake();
  await studio.radio('Atlas').click();
  const skins = studio.page.getByRole('combobox', { name: 'Skin' });
  await skins.selectOption({ label: 'Skin: ghost' });
  const { x, y, rgba } = bakedPixel(studio, 'run', 2, 'knight-ghost.png');
  await expect.poll(() => shownPixel(studio, 'pages', x, y)).toEqual(rgba);

  writeFileSync(join(folder, 'ghost.png'), 'no picture');
  await expect(studio.panel('Atlas').getByRole('alert')).toContainText('ghost.png');
  await skins.selectOption({ label: 'No skin' });
  await expect(pages(studio)).toHaveCount(1);

  await studio.button('Set: knight').click();
  await studio.page.getByRole('menuitemcheckbox', { name: 'spare' }).click();
  await expect(studio.panel('Atlas')).toContainText('has no animations yet');
  await studio.button('Go to Edit').click();
  await expect(studio.canvas('Stage')).toBeVisible();
});
