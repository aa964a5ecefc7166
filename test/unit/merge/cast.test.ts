import { expect, test } from 'vitest';
import { addAtlas, deleteAtlas, putOnAtlas, renameAtlas } from '../../../shared/project/edits/atlases.ts';
import { setFacingOrder, setPoseOrder } from '../../../shared/project/edits/layer-order.ts';
import { addEntry, addSet } from '../../../shared/project/edits/sets.ts';
import { changeColor, copySkin } from '../../../shared/project/edits/skins.ts';
import { addPart, deletePart, renameSlot, showPart, slotNamed } from '../../../shared/project/edits/slots.ts';
import { layerOrderOf } from '../../../shared/project/layer-order.ts';
import { sheetProject } from '../../support/projects.ts';
import { changed, mergeEdits } from './support.ts';

const hang = (project, name, sprite) =>
  addPart(slotNamed(project.sets[0], 'hand'), name, { hung: { point: 'grip', sprite } });
const hand = (project) => project.sets[0].slots[0];
const share = (name, index) => (project) =>
  putOnAtlas(project, [{ setId: project.sets[index].id }], addAtlas(project, name));

const BASE = changed(sheetProject(), (project) => {
  addEntry(project, addSet(project, 'foe'), 'a2');
  hang(project, 'sword', 's1');
  hang(project, 'axe', 's2');
  copySkin(project.sets[0], undefined, 'gold');
  addAtlas(project, 'old');
});

function mergeCleanly(ours, theirs) {
  const merge = mergeEdits(ours, theirs, BASE);
  expect(merge.conflicts).toEqual([]);
  return merge.ours;
}

const atlasNames = ({ sets, atlases }) => sets.map((set) => atlases.find(({ id }) => id === set.atlas)?.name);

test('an atlas that both branches add is there once, with the sets of both', () => {
  const merged = mergeCleanly(share('town', 0), share('town', 1));
  expect(merged.atlases.map(({ name }) => name)).toEqual(['old', 'town']);
  expect(atlasNames(merged)).toEqual(['town', 'town']);
  expect(atlasNames(mergeCleanly(share('town', 0), share('cave', 1)))).toEqual(['town', 'cave']);
});

test("two atlases that come to have one name are a conflict that loses neither side's work", () => {
  const { ours, conflicts } = mergeEdits((it) => renameAtlas(it, it.atlases[0].id, 'town'), share('town', 1), BASE);
  expect(conflicts).toEqual([expect.stringContaining('two atlases were named "town"')]);
  expect(atlasNames(ours)).toEqual([undefined, 'town 2']);
});

test('an atlas that one branch deletes and the other uses is a conflict', () => {
  const { id } = BASE.atlases[0];
  const use = (project) => putOnAtlas(project, [{ setId: 'set1' }], id);
  const { ours, theirs, conflicts } = mergeEdits((project) => deleteAtlas(project, id), use, BASE);
  expect(conflicts).toEqual([expect.stringContaining('theirs uses the atlas "old", and ours deleted it')]);
  expect([atlasNames(ours)[0], atlasNames(theirs)[0]]).toEqual([undefined, 'old']);
});

test('what the editor shows in a slot is never a conflict', () => {
  const tryOn = (name, sprite) => (project) => showPart(hand(project), hang(project, name, sprite));
  const { parts, shown } = hand(mergeCleanly(tryOn('bow', 's3'), tryOn('club', 's4')));
  expect(parts.map(({ name }) => name)).toEqual(['sword', 'axe', 'bow', 'club']);
  expect(shown).toBe(parts[2].id);

  const axe = hand(BASE).parts[1].id;
  const merged = mergeCleanly(
    (project) => showPart(hand(project), axe),
    (project) => deletePart(project.sets[0], axe),
  );
  expect([hand(merged).parts.length, hand(merged).shown]).toEqual([1, undefined]);
});

test('new orders of layers follow a slot that the other branch renamed', () => {
  const rename = (project) => renameSlot(project, 'set1', hand(project).id, 'weapon');
  const reorder = (project) => {
    setFacingOrder(project, project.sets[0], { name: 'up' }, ['hand', null]);
    setPoseOrder(project.sets[0], undefined, project.animations[0].frames[0].poses, ['hand', null]);
  };
  for (const { sets, animations } of [mergeCleanly(rename, reorder), mergeCleanly(reorder, rename)]) {
    expect(layerOrderOf(sets[0], { name: 'up' })).toEqual(['weapon', null]);
    expect(layerOrderOf(sets[0], undefined, animations[0].frames[0].poses[0])).toEqual(['weapon', null]);
  }
});

test("both branches' changes of colour are kept", () => {
  const change = (from) => (project) => changeColor(project.sets[0].skins[0], from, '#ffffff');
  const { colors } = mergeCleanly(change('#ff0000'), change('#00ff00')).sets[0].skins[0];
  expect(colors.map(({ from }) => from).sort()).toEqual(['#00ff00', '#ff0000']);
});
