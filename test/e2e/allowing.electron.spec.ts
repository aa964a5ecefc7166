import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { ROOT } from './support/hosts.ts';

test('art outside the project stays unread until the system dialog allows it', async ({ folder, launch }) => {
  cpSync(join(ROOT, 'dist/sample'), join(folder, 'Pictures'), { recursive: true });
  const text = readFileSync(join(folder, 'Pictures/knight.flipbake'), 'utf8');
  mkdirSync(join(folder, 'gift'));
  writeFileSync(join(folder, 'gift/p.flipbake'), text.replaceAll('"path": "', '"path": "../Pictures/'));
  const studio = await launch();
  const { app, page } = studio.host;
  await app.evaluate(
    ({ dialog }, path) => {
      globalThis.asked = [];
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      dialog.showMessageBox = async (_, { detail, buttons }) => ({
        response: buttons.indexOf(globalThis.asked.push(detail) === 1 ? 'Not now' : 'Allow'),
      });
    },
    join(folder, 'gift/p.flipbake'),
  );
  await studio.host.menu('File', 'Open…');

  await expect.poll(() => app.evaluate(() => globalThis.asked)).toEqual([expect.stringContaining('Pictures')]);
  await expect(studio.button(/^Slice the sheet/)).toBeDisabled();
  await studio.panel('Sheet').getByRole('button', { name: 'Allow…' }).click();
  await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
  await expect(page.getByText('has not been read')).toBeHidden();
});
