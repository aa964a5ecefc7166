import { beforeEach, expect, test } from 'vitest';
import { editor, openDocument, undo } from '../../../renderer/core/document/editor.ts';
import { changeSetting, parseScales } from '../../../renderer/features/atlas/settings.ts';
import { commitDraft, startSharing, useAtlasDraft } from '../../../renderer/features/atlas/sharing.ts';
import { atlasChoices } from '../../../renderer/features/library/index.ts';
import { noise } from '../../support/images.ts';
import { townOf } from '../../support/town.ts';
import { startEditor } from './start-editor.ts';

startEditor({ host: { stampArt: async () => [] }, worker: { load: async () => undefined } });

beforeEach(() => {
  const { project } = townOf({ smith: noise(8, 8, 1), baker: noise(8, 8, 2) });
  for (const set of project.sets) delete set.atlas;
  openDocument({ ...project, atlases: [] }, '/game/village.flipbake');
  startSharing();
});

const atlasNames = ({ sets, atlases } = editor().project) =>
  sets.map((set) => atlases.find(({ id }) => id === set.atlas)?.name);

test('all sets go on an atlas in one step, which then takes the settings of pages', () => {
  commitDraft();
  expect(atlasNames()).toEqual(['village', 'village']);
  changeSetting('padding', 5);
  changeSetting('scale', 2);
  expect(editor().project).toMatchObject({
    atlases: [{ padding: 5 }],
    sets: [{ bake: { padding: 1, scale: 2 } }, { bake: { scale: 1 } }],
  });
  atlasChoices([{ setId: 'baker' }])[0].run();
  expect(atlasNames()).toEqual(['village', undefined]);
  for (let step = 0; step < 4; step++) undo();
  expect(editor().project.atlases).toEqual([]);
});

test('a name whose page another set has is refused', () => {
  useAtlasDraft.setState({ name: 'Baker', members: [{ setId: 'smith' }] });
  expect(commitDraft).toThrow('would both write baker.png');
  expect(editor().project.atlases).toEqual([]);
});

test('extra scales are read as people type them', () => {
  expect(['', '2×, 0.5×', '@2x 50%', '1,2,2,4', '0,5'].map(parseScales)).toEqual([
    [],
    [2, 0.5],
    [2, 0.5],
    [2, 4],
    [0.5],
  ]);
  expect(() => parseScales('big')).toThrow('"big" is not a factor');
});
