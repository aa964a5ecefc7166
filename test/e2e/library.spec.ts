import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

test('renames, duplicates and deletes, and refuses a name that is taken', async ({ knight }) => {
  await knight.row('run').dblclick();
  await knight.typeHere('idle');
  await expect(knight.page.getByRole('alert')).toContainText('There is already an animation named "idle"');
  await expect(knight.field('Animation name')).toHaveValue('run');
  await knight.typeHere('sprint');
  await knight.press('Mod+d');
  await knight.expectAnimations('idle', 'sprint', 'sprint 2', 'attack', 'jump');

  await knight.row('idle').click({ button: 'right' });
  await knight.page.getByRole('menuitem', { name: 'Delete animation' }).click();
  await knight.expectAnimations('sprint', 'sprint 2', 'attack', 'jump');
  await expect(knight.row('attack')).toContainText('once');
  await knight.press('Mod+z');
  await expect(knight.row('attack')).toContainText('then idle');
});

test('composes a second set that shares animations with the first', async ({ knight }) => {
  await knight.button('Set: knight').click();
  await knight.page.getByRole('menuitem', { name: 'New set' }).click();
  await expect(knight.field('Set name')).toBeFocused();
  await knight.typeHere('ghost');
  for (const name of ['jump', 'idle', 'run']) await knight.button(`Add ${name} to this set`).click();
  await knight.expectAnimations('jump', 'idle', 'run', 'attack');
  await expect(knight.row('run').getByRole('img', { name: 'Also in knight' })).toBeVisible();

  const top = await boundsOf(knight.row('jump'));
  await knight.drag(middleOf(await boundsOf(knight.row('run'))), { x: top.x + 80, y: top.y + 4 });
  await knight.type('Name in this set', 'drift');
  await knight.row('idle').click();
  await knight.page.getByRole('checkbox', { name: 'The set starts on this one' }).click();
  await knight.row('jump').click();
  await knight.host.menu('Animation', 'Remove from this set');
  await knight.expectAnimations('drift', 'idle', 'attack', 'jump');

  await knight.save();
  const { sets, animations } = knight.saved('knight.flipbake');
  expect(animations.map(({ name }) => name)).toEqual(['idle', 'run', 'attack', 'jump']);
  expect(sets[1]).toEqual({
    id: expect.any(String),
    name: 'ghost',
    initial: sets[1].entries[1].id,
    entries: [
      { id: expect.any(String), animation: 'a2', name: 'drift' },
      { id: expect.any(String), animation: 'a1' },
    ],
  });

  await knight.row('idle').click();
  await knight.press('Delete');
  await expect(knight.page.getByRole('dialog')).toContainText('This changes other sets too: knight.');
});
