/** An imported strip follows its file, whichever way it runs and whatever blanks it has. */
import { expect, test } from 'vitest';
import { applyRevision } from '../../../shared/revise/apply.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import { insertNewDrawings } from '../../../shared/revise/follow/new-drawings.ts';
import { pixelAt, toPng } from '../../support/images.ts';
import { drop, sheet, spritesIn } from '../../support/packs.ts';

const _ = null;
const slicing = { by: 'size', width: 32, height: 32, margin: [0, 0], spacing: [0, 0] };

test.each([
  ['a drawing at the end of one with a blank', [0, _, 5, 10], [0, _, 5, 10, 15]],
  ['a drawing before a blank', [0, _, 5, 10], [0, 15, _, 5, 10]],
  ['a drawing after a blank', [0, _, 5, 10], [0, _, 15, 5, 10]],
  ['a drawing in one of two blanks', [0, _, _, 5, 10], [0, _, 15, 5, 10]],
  ['a drawing inside a vertical one', [0, 5, _, 10], [0, 15, 5, _, 10], 1],
  ['a drawing that pushes a wrapped one on', [0, 5, 10, _, 20], [0, 15, 5, 10, _, 20], 3],
  ['a new row of a wrapped one', [0, 5, 10, 20], [0, 5, 10, 20, 15], 2],
])('%s', async (_title, before, after, columns?) => {
  const choices = { everySource: { slicing, arrangement: 'strip' } };
  const { project } = await drop({ 'blink.png': toPng(sheet(before, { columns })) }, { choices });
  const [source, image] = [project.sources[0], sheet(after, { columns })];
  const revision = compareArt(source, { images: [image], notices: [] });
  applyRevision(project, source.id, revision);
  insertNewDrawings(project, source.id, revision);
  const poseOf = (sprite) => (sprite ? (pixelAt(image, sprite.x + 16, sprite.y + 24)[0] - 20) / 9 : null);
  expect(spritesIn(project, 'blink').map(poseOf)).toEqual(after);
});
