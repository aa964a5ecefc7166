import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';

test('frames that are named like earlier ones become their own animation, or an update', async ({ folder, launch }) => {
  const studio = await launch();
  const frames = (seed: number) =>
    [1, 2].map((n) => ({ name: `puff${n}.png`, bytes: [...toPng(noise(4, 4, seed + n))] }));
  const drop = (files) =>
    studio.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, files);

  await drop(frames(0));
  await studio.confirmImport();
  await studio.expectAnimations('puff');
  const [repainted] = frames(10);
  await drop([repainted]);
  await studio.button('Update').click();
  await expect(studio.page.getByText('Updated puff1.png.')).toBeVisible();
  expect([...readFileSync(join(folder, 'puff1.png'))]).toEqual(repainted.bytes);

  await drop([1, 2].map((n) => ({ name: `puff${n}.png`, bytes: [...toPng(noise(5, 5, n))] })));
  await studio.button('Add as new art').click();
  await studio.confirmImport();
  await studio.expectAnimations('puff', 'puff 2');
});
