/** Drives the editor as an artist does, by pointer and keyboard, and reads back what it shows. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import type { RunningHost } from './hosts.ts';

const TICKS_PER_MS = 504;

export async function boundsOf(locator: Locator): Promise<Rect> {
  await expect(locator).toBeVisible();
  return (await locator.boundingBox()) as Rect;
}

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export class Studio {
  readonly page: Page;

  constructor(
    readonly host: RunningHost,
    readonly folder: string,
  ) {
    this.page = host.page;
  }

  panel = (name: string) => this.page.getByRole('region', { name, exact: true });
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => this.page.getByRole('textbox', { name, exact: true });
  radio = (name: string) => this.page.getByRole('radio', { name, exact: true });
  /** A row of the library. `set` tells apart the rows that several open sets have. */
  row = (name: string, set?: string) => {
    const rows = this.page.getByRole('treeitem').and(this.page.locator(`[data-name=${JSON.stringify(name)}]`));
    return set === undefined ? rows : rows.and(this.page.locator(`[data-set="${set}"]`));
  };
  canvas = (panel: 'Sheet' | 'Stage' | 'Atlas') => this.panel(panel).getByRole('application');
  /** Counted from 1, as the editor shows them. */
  frame = (number: number) => this.page.getByRole('option', { name: `Frame ${number},` });

  get overview() {
    return this.page.getByRole('slider', { name: 'whole timeline' });
  }

  get readout() {
    return this.page.getByTestId('readout');
  }

  /** Plays the thumbnails and the overview, which rest in tests as they do for someone who asks for less motion. */
  allowMotion = () => this.page.emulateMedia({ reducedMotion: 'no-preference' });

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Into whatever has the focus, with Tab between the texts and Enter after the last. */
  async typeHere(...texts: string[]) {
    for (const [index, text] of texts.entries()) {
      await this.page.keyboard.type(text);
      await this.press(index < texts.length - 1 ? 'Tab' : 'Enter');
    }
  }

  async type(field: string, text: string) {
    await this.field(field).click();
    await this.press('Mod+a');
    await this.typeHere(text);
  }

  /** Unfolds the inspector's delay, gap, easing and fill, unless they are on show. */
  async showRareOptions() {
    const toggle = this.button('Delay, gap, easing and fill');
    if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  }

  async clickAt({ x, y }: Point, { hold, button }: { hold?: string; button?: 'right' } = {}) {
    await this.holding(hold, () => this.page.mouse.click(x, y, { button }));
  }

  async clickFrame(number: number, hold?: string) {
    await this.clickAt(middleOf(await boundsOf(this.frame(number))), { hold });
  }

  async holding(key: string | undefined, work: () => Promise<unknown>) {
    const held = key?.replace('Mod', 'ControlOrMeta');
    if (held) await this.page.keyboard.down(held);
    await work();
    if (held) await this.page.keyboard.up(held);
  }

  /** `meanwhile` runs with the button still down. */
  async drag(from: Point, to: Point, meanwhile?: () => Promise<unknown>) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await meanwhile?.();
    await mouse.up();
  }

  async dragEdge(number: number, by: number, meanwhile?: () => Promise<unknown>) {
    const card = await boundsOf(this.frame(number));
    const edge = { x: Math.round(card.x + card.width) - 2, y: card.y + 30 };
    await this.drag(edge, { ...edge, x: edge.x + by }, meanwhile);
  }

  /** The middle of a frame's stretch of a lane, or one of its ends. */
  async placeInLane(lane: string, number: number, share = 0.5): Promise<Point> {
    const card = await boundsOf(this.frame(number));
    const name = this.panel('Timeline').getByText(lane, { exact: true });
    await name.scrollIntoViewIfNeeded();
    return { x: card.x + card.width * share, y: middleOf(await boundsOf(name)).y };
  }

  /** Drags on the stage, between places in pixels of art from the pivot. */
  async dragOnStage(from: [number, number], to: [number, number], meanwhile?: () => Promise<unknown>) {
    await this.drag(await this.placeOn('Stage', ...from), await this.placeOn('Stage', ...to), meanwhile);
  }

  async expectFields(values: Record<string, string | number>) {
    for (const [name, value] of Object.entries(values)) await expect(this.field(name)).toHaveValue(String(value));
  }

  /** Runs a command from the palette. */
  async command(search: string) {
    await this.press('Mod+k');
    await this.page.getByRole('combobox', { name: 'Search commands' }).fill(search);
    await expect(this.page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(search);
    await this.press('Enter');
    await expect(this.page.getByRole('dialog', { name: 'Search commands' })).toBeHidden();
  }

  /** Opens the slicing of the current sheet. */
  async startSlicing() {
    await this.button(/^Slice the sheet/)
      .first()
      .click();
    await expect(this.radio('Grid')).toBeVisible();
  }

  async finishSlicing() {
    await this.button('Slice').click();
    await expect(this.canvas('Stage')).toBeVisible();
  }

  /** A real drop from outside the window, with the files' real paths. */
  drop = (...names: string[]) => this.dropAt({ x: 600, y: 300 }, ...names);

  async dropAt(place: Point, ...names: string[]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: names.map((name) => join(this.folder, name)), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', { type, ...place, data });
    }
  }

  get importScreen() {
    return this.page.getByRole('dialog', { name: /^Import / });
  }

  /** A card of the import screen. */
  card = (name: string) =>
    this.importScreen.getByRole('option').filter({ has: this.page.getByTitle(name, { exact: true }) });

  async expectCards(set: string, ...names: string[]) {
    const cards = this.importScreen.getByRole('listbox', { name: `Animations of ${set}` }).getByRole('option');
    await expect(cards.locator('.import-card-name')).toHaveText(names);
  }

  async confirmImport() {
    await this.button('Import').click();
    await expect(this.importScreen).toBeHidden();
  }

  async viewOf(panel: 'Sheet' | 'Stage' | 'Atlas'): Promise<Point & { zoom: number }> {
    return JSON.parse((await this.canvas(panel).getAttribute('data-view')) ?? '');
  }

  /** Where a pixel of the sheet, or one from the stage's pivot, is in the window. */
  async placeOn(panel: 'Sheet' | 'Stage' | 'Atlas', x: number, y: number): Promise<Point> {
    const [canvas, view] = [await boundsOf(this.canvas(panel)), await this.viewOf(panel)];
    return { x: canvas.x + view.x + x * view.zoom, y: canvas.y + view.y + y * view.zoom };
  }

  /** Where a time is on the whole timeline; with none, where the playhead is. One query, since each is slow. */
  async placeOfTime(ms?: number): Promise<Point> {
    const { strip, view, playhead } = await this.overview.evaluate((it) => ({
      strip: it.getBoundingClientRect().toJSON(),
      view: JSON.parse(it.dataset.view),
      playhead: Number(it.ariaValueNow),
    }));
    const share = ((ms ?? playhead) * TICKS_PER_MS - view.from) / (view.to - view.from);
    return { x: strip.x + 8 + share * (strip.width - 48), y: strip.y + 40 };
  }

  /** Drags the playhead along the whole timeline, to within a pixel of `ms`. */
  async scrubTo(ms: number) {
    await this.drag(await this.placeOfTime(), await this.placeOfTime(ms));
    await expect.poll(async () => Math.abs((await this.elapsed()) - ms)).toBeLessThan(6);
  }

  async elapsed() {
    return Number(await this.overview.getAttribute('aria-valuenow'));
  }

  async expectDurations(...durations: string[]) {
    const options = this.page.getByRole('listbox', { name: 'Frames' }).getByRole('option');
    const labels = () => options.evaluateAll((all) => all.map((it) => it.ariaLabel.split(', ')[1]));
    await expect.poll(labels).toEqual(durations);
  }

  /** The animations that the library shows, in all open sets. */
  async expectAnimations(...names: string[]) {
    const labels = () =>
      this.page.locator('.tree-row[data-kind=animation]').evaluateAll((all) => all.map((it) => it.dataset.name));
    await expect.poll(labels).toEqual(names);
  }

  /** The RGBA that a layer of the stage shows for `area`, in pixels of art from the pivot. Needs a whole zoom. */
  async stagePixels(area: Rect, layer = 'sprite'): Promise<Buffer> {
    await expect(this.panel('Sheet').getByText(/^Loading /)).toBeHidden();
    const view = await this.viewOf('Stage');
    const canvas = this.canvas('Stage').locator(`[data-layer=${layer}]`);
    const base64 = await canvas.evaluate(
      async (element, { area, view }) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const copy = new OffscreenCanvas(element.width, element.height).getContext('2d');
        copy.drawImage(element, 0, 0);
        const zoom = view.zoom * devicePixelRatio;
        const [left, top] = [view.x * devicePixelRatio + area.x * zoom, view.y * devicePixelRatio + area.y * zoom];
        const { data, width } = copy.getImageData(left, top, area.width * zoom, area.height * zoom);
        let bytes = '';
        for (let y = 0; y < area.height; y++) {
          for (let x = 0; x < area.width; x++) {
            const at = (y * zoom * width + x * zoom) * 4;
            bytes += String.fromCharCode(...data.subarray(at, at + 4));
          }
        }
        return btoa(bytes);
      },
      { area, view },
    );
    return Buffer.from(base64, 'base64');
  }

  async save(name?: string) {
    const press = () => this.press('Mod+s');
    await (name ? this.host.choose('save', name, press) : press());
    await expect(this.page.getByTestId('save-state')).toHaveText('saved');
  }

  async bake() {
    await this.press('Mod+e');
    await expect(this.page.getByRole('contentinfo')).toContainText('Baked');
  }

  /** A player on a baked set. */
  baked(name: string) {
    return new Player(loadSet(readFileSync(join(this.folder, 'baked', name))));
  }

  /** A saved project, as its JSON. */
  saved(name: string) {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
  }
}
