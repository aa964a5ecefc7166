import { expect, test } from 'vitest';
import { atlasOf, withSkins } from '../../../../shared/project/atlases.ts';
import * as edits from '../../../../shared/project/edits/atlases.ts';
import { projectSchema } from '../../../../shared/project/schema.ts';

function cast() {
  const skins = ['red', 'blue'].map((name) => ({ id: name, name }));
  const sets = [
    { id: 'hero', name: 'hero', skins, bake: { padding: 4 } },
    { id: 'foe', name: 'foe' },
  ];
  const project = projectSchema.parse({ flipbake: 2, sets });
  const places = () =>
    withSkins(project.sets)
      .map((member) => atlasOf(project, member)?.name ?? '-')
      .join(' ');
  return { project, places };
}

test("sharing a set's pages makes one atlas, with its name and settings", () => {
  const { project, places } = cast();
  expect(edits.shareSetPages(project, 'hero')).toBe(edits.shareSetPages(project, 'hero'));
  expect(project.atlases).toMatchObject([{ name: 'hero', padding: 4 }]);
  expect(places()).toBe('hero hero hero -');
});

test('a set brings its skins, and a skin can go elsewhere', () => {
  const { project, places } = cast();
  const [town, cave] = ['town', 'cave'].map((name) => edits.addAtlas(project, name));
  edits.putOnAtlas(project, [{ setId: 'hero' }, { setId: 'foe' }], town);
  edits.putOnAtlas(project, [{ setId: 'hero', skinId: 'red' }], cave);
  expect(places()).toBe('town cave town town');
  edits.setMembers(project, town, [{ setId: 'hero', skinId: 'blue' }]);
  expect(places()).toBe('- cave town -');
  expect(() => edits.renameAtlas(project, town, 'cave')).toThrow('There is already an atlas named "cave".');
});

test('deleting an atlas gives its members pages of their own, and leaves no trace', () => {
  const { project, places } = cast();
  const [town, cave] = ['town', 'cave'].map((name) => edits.addAtlas(project, name));
  edits.putOnAtlas(project, [{ setId: 'hero' }], town);
  edits.putOnAtlas(project, [{ setId: 'hero', skinId: 'red' }], cave);
  edits.deleteAtlas(project, cave);
  expect(places()).toBe('town - town -');
  edits.deleteAtlas(project, town);
  expect(project).toEqual(cast().project);
});
