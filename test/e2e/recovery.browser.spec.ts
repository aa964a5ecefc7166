import { expect, test } from './support/fixtures.ts';
import { journalsIn, OFFER } from './support/journals.ts';

test('a tab is offered another’s work only once that one has crashed', async ({ knight, folder }) => {
  await knight.type('Delay', '50');
  await expect.poll(() => journalsIn(folder)).toContain('"delay":50');
  const tab = await knight.page.context().newPage();
  await tab.goto(knight.page.url());
  const offer = tab.getByRole('dialog', { name: OFFER });
  async function lookForWork() {
    await tab.getByRole('button', { name: 'Menu' }).click();
    await tab.getByRole('menu').getByText('File', { exact: true }).click();
    await tab.getByText('Recover unsaved work…').click();
  }
  await lookForWork();
  await expect(tab.getByText('There is no unsaved work to recover.')).toBeVisible();

  const crashed = knight.page.waitForEvent('crash');
  (await knight.page.context().newCDPSession(knight.page)).send('Page.crash').catch(() => {});
  await crashed;
  await tab.reload();
  await expect(offer).toContainText('knight.flipbake');
  await offer.getByRole('button', { name: 'Discard…' }).click();
  expect(journalsIn(folder)).toContain('"delay":50');
  await offer.getByRole('button', { name: 'Discard for good' }).click();
  await expect(offer).toBeHidden();
  expect(journalsIn(folder)).toBe('');
  await knight.page.close();
});
