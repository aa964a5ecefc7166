import { describe, expect, test } from 'vitest';
import {
  deletePart,
  deleteSlot,
  flattenOutfit,
  movePart,
  renamePart,
  renameSlot,
  setInitialPart,
  showPart,
} from '../../../../shared/project/edits/slots.ts';
import { initialPart, shownPart } from '../../../../shared/project/parts.ts';
import { PROJECT_VERSION, projectSchema } from '../../../../shared/project/schema.ts';

function dressed() {
  const slot = (id, ...parts) => ({ id, name: id, parts: parts.map((name) => ({ id: `${id}/${name}`, name })) });
  const slots = [slot('hair', 'long', 'plain'), slot('hat', 'plain', 'straw')];
  const facingOrders = [{ facing: 'up', layerOrder: ['hat', null, 'hair'] }];
  const project = projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sets: [{ id: 'set', name: 'hero', slots, facingOrders }],
  });
  const [set] = project.sets;
  return { project, set, hair: set.slots[0], hat: set.slots[1] };
}

const looks = (slot) =>
  `${slot.parts.map(({ name }) => name)}; starts ${initialPart(slot)?.name}; shows ${shownPart(slot)?.name}`;

test('choosing what games start with leaves what the editor shows', () => {
  const { hair } = dressed();
  setInitialPart(hair, null);
  expect(looks(hair)).toBe('long,plain; starts undefined; shows long');
  setInitialPart(hair, 'hair/long');
  expect(hair).toEqual(dressed().hair);
});

describe('moving a part', () => {
  test('within its slot keeps the initial one', () => {
    const { set, hair } = dressed();
    movePart(set, 'hair/plain', 'hair', 'hair/long');
    expect(looks(hair)).toBe('plain,long; starts long; shows long');
  });

  test('to another slot numbers a name that is taken, and keeps it worn', () => {
    const { set, hair, hat } = dressed();
    showPart(hair, 'hair/plain');
    movePart(set, 'hair/plain', 'hat', 'hat/plain');
    expect([hair, hat].map(looks)).toEqual([
      'long; starts long; shows undefined',
      'plain 2,plain,straw; starts plain; shows plain 2',
    ]);
  });

  test('keeps it in a flattened skin, or is refused if that would lose a part', () => {
    const { set, hat } = dressed();
    showPart(hat, null);
    flattenOutfit(set, 'bare');
    movePart(set, 'hair/long', 'hat');
    expect(set.skins[0].outfit).toEqual([{ slot: 'hat', part: 'hair/long' }]);

    const other = dressed().set;
    flattenOutfit(other, 'both');
    expect(() => movePart(other, 'hair/long', 'hat')).toThrow('The skin "both" wears both "long" and a part of "hat"');
  });
});

test('a renamed slot keeps its place in a facing, and no two have one name', () => {
  const { project, set } = dressed();
  renameSlot(project, 'set', 'hat', ' helm ');
  expect(set.facingOrders[0].layerOrder).toEqual(['helm', null, 'hair']);
  expect(() => renameSlot(project, 'set', 'hat', 'hair')).toThrow('already has a slot named "hair"');
  expect(() => renamePart(set, 'hair/long', 'plain')).toThrow('already has a part named "plain"');
});

test('nothing goes on naming a deleted part or slot', () => {
  const { project, set, hair } = dressed();
  setInitialPart(hair, 'hair/plain');
  showPart(hair, 'hair/plain');
  flattenOutfit(set, 'outfit');
  deletePart(set, 'hair/plain');
  deleteSlot(project, 'set', 'hat');
  expect(JSON.stringify(set)).not.toMatch(/plain|"hat/);
  expect(set.skins[0].outfit).toEqual([]);
});

test('an outfit that is flattened over a skin keeps its colours', () => {
  const { set } = dressed();
  const colors = [{ from: '#000000', to: '#ff0000' }];
  flattenOutfit(set, 'guard', { id: 'red', name: 'red', sheets: [], colors });
  expect(set.skins[0]).toMatchObject({ name: 'guard', colors, outfit: [{ part: 'hair/long' }, { part: 'hat/plain' }] });
});
