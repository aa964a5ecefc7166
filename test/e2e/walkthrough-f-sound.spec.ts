import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wavFile } from '../support/sounds.ts';
import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

test('walkthrough F: a sound dropped on a frame shows, plays, is watched and is baked @both-hosts', async ({
  knight,
  folder,
}) => {
  const { page } = knight;
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.heard.push(Math.round(1000 * this.buffer.duration));
      start.apply(this, times);
    };
  });
  const heard = () => page.evaluate(() => window.heard.splice(0));
  const waveform = page.getByRole('application', { name: /^Waveform of/ });
  /** From the first painted column to the last, in the window. */
  const paintedSpan = () =>
    waveform.locator('[data-layer=sounds]').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1);
      const isPainted = Array.from({ length: canvas.width }, (_, x) => data[4 * x + 3] > 0);
      return [isPainted.indexOf(true), isPainted.lastIndexOf(true) + 1].map(
        (x) => x + canvas.getBoundingClientRect().x,
      );
    });
  async function expectWaveOver(first: number, last: number) {
    const [from, to] = [await boundsOf(knight.frame(first)), await boundsOf(knight.frame(last))];
    const error = async ([left, right]) => Math.max(Math.abs(left - from.x), Math.abs(right - to.x - to.width));
    await expect.poll(() => paintedSpan().then(error)).toBeLessThan(2);
  }

  await knight.clickFrame(1);
  await knight.press('Mod+a');
  await knight.type('Duration', '100');
  await expect(waveform).toBeHidden();
  writeFileSync(join(folder, 'Blow.WAV'), wavFile(200));
  await knight.dropAt(middleOf(await boundsOf(knight.frame(2))), 'Blow.WAV');
  await expect(knight.field('Marker name')).toHaveValue('Blow');
  await expectWaveOver(2, 3);
  expect(await heard()).toEqual([200]);

  await knight.clickFrame(1);
  await knight.press('ArrowRight', 'ArrowRight');
  expect(await heard()).toEqual([200]);
  await knight.press('Home', 'Space');
  await page.waitForFunction(() => window.heard.length > 0);
  await knight.press('Space');
  await heard();
  await knight.button('Mute sounds').click();
  await knight.clickFrame(1);
  await knight.press('ArrowRight');
  expect(await heard()).toEqual([]);

  writeFileSync(join(folder, 'Blow.WAV'), wavFile(100));
  await expectWaveOver(2, 2);
  renameSync(join(folder, 'Blow.WAV'), join(folder, 'thud.wav'));
  await knight.host.choose('open', 'thud.wav', () => knight.button('Locate Blow.WAV…').click());
  await expect(knight.button('Listen to thud.wav')).toBeVisible();
  await knight.save();
  await knight.bake();
  expect(readFileSync(join(folder, 'baked/knight.thud.wav'))).toEqual(wavFile(100));

  await knight.button('Mute sounds').click();
  await heard();
  await knight.button(/^Baked ·/).click();
  await expect.poll(heard).toContain(100);
});
