/** Drives the Play-test view on a clock that moves only when it is told to, in display frames of 16 ms. */
import { expect } from '@playwright/test';
import type { Studio } from './studio.ts';

export class Playtest {
  constructor(readonly studio: Studio) {}

  static async open(studio: Studio): Promise<Playtest> {
    const { clock } = studio.page;
    await clock.install({ time: 0 });
    await clock.pauseAt(3_600_000);
    await studio.radio('Play-test').click();
    const scene = new Playtest(studio);
    await expect(scene.nowPlaying).toContainText('frame');
    await scene.run(16); // the loop's first frame only starts its clock
    return scene;
  }

  async close() {
    await this.studio.radio('Edit').click();
    await this.studio.page.clock.resume();
  }

  get nowPlaying() {
    return this.studio.page.getByTestId('now-playing');
  }

  run = (ms: number) => this.studio.page.clock.runFor(ms);
  hold = (key: string, ms: number) => this.studio.holding(key, () => this.run(ms));

  /** Such as "step, walk · frame 2", oldest first. */
  events = () =>
    this.studio.page
      .getByRole('log')
      .locator('.event')
      .evaluateAll((rows) => rows.map((row) => row.title));

  async expectEvents(...events: string[]) {
    await expect.poll(this.events).toEqual(events);
  }

  /** The box on the scene's canvas around all pixels of exactly this colour, in pixels of art from the pivot. */
  async boundsOfColor(color: readonly number[]): Promise<number[] | undefined> {
    return this.studio
      .panel('Scene')
      .getByRole('application')
      .evaluate((element, color) => {
        const view = JSON.parse(element.dataset.view);
        const canvas = element.querySelector('canvas');
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
        for (let at = 0; at < data.length; at += 4) {
          if (data[at] !== color[0] || data[at + 1] !== color[1] || data[at + 2] !== color[2]) continue;
          const [x, y] = [(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)];
          [left, top, right, bottom] = [
            Math.min(left, x),
            Math.min(top, y),
            Math.max(right, x + 1),
            Math.max(bottom, y + 1),
          ];
        }
        const bounds = [left - view.x, top - view.y, right - left, bottom - top];
        return left < right ? bounds.map((length) => Math.round(length / view.zoom) + 0) : undefined;
      }, color);
  }
}
