import { expect, test } from 'vitest';
import { artOf } from '../../../renderer/core/art/art.ts';
import { editor, undo } from '../../../renderer/core/document/editor.ts';
import { correctSources } from '../../../renderer/features/import/corrections.ts';
import { importDraft } from '../../../renderer/features/import/draft.ts';
import { chooseLayer, readLayersAs } from '../../../renderer/features/sheet/linking/layers.ts';
import { slicingDraft, tieSlicingToItsSheet } from '../../../renderer/features/sheet/slicing/slicing.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { BLUE, draw, pixelAt, RED } from '../../support/images.ts';
import { layer, toPsd } from '../../support/psd-file.ts';
import { eventually, startOnFolder } from './linked-art.ts';

const source = () => editor().project.sources[0];

test('a PSD that opens as a sheet follows its layers while it is sliced, and can become frames', async () => {
  const disk = await startOnFolder();
  tieSlicingToItsSheet();
  const layers = [RED, BLUE].map((color, at) =>
    layer(['fire', 'ice'][at], draw(32, 16, [16 * at + 3, 3, 9, 9, color])),
  );
  disk.write('art/orbs.psd', toPsd({ width: 32, height: 16 }, layers));
  disk.write('art/orbs.kra', 'PK');
  await disk.drop('art');
  expect(source().layersAs).toBe('sheet');
  expect(useNotices.getState().notices[0].message).toContain('orbs.kra: It is a Krita file');

  const iceAlpha = () => pixelAt(slicingDraft().pictures[0], 20, 5)[3];
  expect(iceAlpha()).toBe(255);
  await chooseLayer(source(), artOf(source()).layers[1], false);
  await eventually(() => expect(iceAlpha()).toBe(0));
  await chooseLayer(source(), artOf(source()).layers[1], true);

  await readLayersAs(source(), 'frames');
  expect(slicingDraft()).toBeUndefined();
  expect(editor().project.animations.map(({ name, frames }) => [name, frames.length])).toEqual([['orbs', 2]]);
  undo();
  expect([source().layersAs, source().sprites, editor().project.animations]).toEqual(['sheet', [], []]);
});

test('a PSD whose layers look like frames goes to the import screen, where it can become a sheet', async () => {
  const disk = await startOnFolder();
  const layers = [3, 5].map((x) => layer(`run ${x}`, draw(16, 16, [x, 3, 9, 9, RED])));
  disk.write('run.psd', toPsd({ width: 16, height: 16 }, layers));
  await disk.drop('run.psd');
  const planned = () => importDraft().plan.sources[0];
  expect(planned().animated.frames).toHaveLength(2);
  correctSources([planned()], () => ({ layersAs: 'sheet' }));
  await eventually(() => expect(planned()).toMatchObject({ link: { layersAs: 'sheet' }, animated: undefined }));
});
