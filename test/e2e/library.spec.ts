import { expectAccessible } from './support/axe.ts';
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
  await knight.button('Add to the library').click();
  await knight.page.getByRole('menuitem', { name: 'New set' }).click();
  await expect(knight.field('Set name')).toBeFocused();
  await knight.typeHere('ghost');
  for (const name of ['jump', 'idle', 'run']) {
    await knight.row(name, 'knight').hover();
    await knight.button(`Add ${name} to ghost`).click();
  }
  await knight.row('knight').locator('.fold-mark').click();
  await knight.expectAnimations('jump', 'idle', 'run');
  await expect(knight.row('run').getByRole('img', { name: 'Also in knight' })).toBeVisible();

  const top = await boundsOf(knight.row('jump'));
  await knight.drag(middleOf(await boundsOf(knight.row('run'))), { x: top.x + 80, y: top.y + 4 });
  await knight.type('Name in this set', 'drift');
  await knight.row('idle').click();
  await knight.page.getByRole('checkbox', { name: 'The set starts on this one' }).click();
  await knight.row('jump').click();
  await knight.host.menu('Animation', 'Remove from this set');
  await knight.expectAnimations('drift', 'idle');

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

test('duplicates a set by keyboard, drags animations between sets, and searches them all', async ({ knight }) => {
  await knight.press('F6', 'ArrowLeft');
  await expect(knight.row('knight')).toBeFocused();
  await knight.press('ArrowLeft', 'Mod+d', 'F2');
  await knight.typeHere('squire');
  await knight.press('ArrowRight', 'ArrowRight', 'Shift+ArrowDown', 'Delete');
  await knight.expectAnimations('attack', 'jump');
  await expect(knight.row('attack')).toBeFocused();

  await knight.row('knight').click();
  await knight.row('run').click({ modifiers: ['ControlOrMeta'] });
  await knight.row('idle').click({ modifiers: ['ControlOrMeta'] });
  await knight.drag(middleOf(await boundsOf(knight.row('run'))), middleOf(await boundsOf(knight.row('squire'))), () =>
    expect(knight.row('squire')).toHaveAttribute('data-landing', 'inside'),
  );
  await knight.expectAnimations('attack', 'jump', 'attack', 'jump', 'idle', 'run');
  await expectAccessible(knight, 'two sets');
  await knight.press('Mod+z', 'Mod+f');
  await knight.page.keyboard.type('squ ju');
  await knight.expectAnimations('jump');
  await knight.press('Enter');
  await expect(knight.row('jump', 'squire')).toBeFocused();
  await knight.press('Mod+f', 'Escape');
  await expect(knight.row('jump', 'squire')).toBeFocused();
  await knight.press('Shift+O');
  await expect(knight.panel('Overview').getByRole('listbox').getByRole('option')).toHaveCount(6);
  await expectAccessible(knight, 'the overview of all sets');
  await knight.button('All sets').click();
  await expect(knight.panel('Overview').getByRole('listbox').getByRole('option')).toHaveCount(2);
});
