import { rmSync } from 'node:fs';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { runAction } from '../../../renderer/core/actions/availability.ts';
import { keepPartsFitted, usePartProblems } from '../../../renderer/core/art/part-art.ts';
import { edit, editor, select, undo } from '../../../renderer/core/document/editor.ts';
import { editSet } from '../../../renderer/core/document/set-edits.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { boundsFacing, previewInSkin, previewOf } from '../../../renderer/core/playback/preview.ts';
import { drawnLayers } from '../../../shared/bake/blob/layer-bounds.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { addPart, slotNamed } from '../../../shared/project/edits/slots.ts';
import { skinSchema } from '../../../shared/project/schema.ts';
import { BLUE, draw, GREEN, pixelAt, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { eventually, lookAtArt, open, startOnFolder } from './linked-art.ts';

const BODY = draw(32, 16, [5, 4, 6, 12, RED], [21, 5, 6, 11, RED]);
const hat = (color) => draw(32, 16, [4, 1, 8, 3, color], [20, 2, 8, 3, color]);
/** Its cells are 48 px, and the first is blank. */
const SWORD = draw(96, 48, [48 + 26, 24, 20, 2, BLUE]);

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeAll(() => {
  keepPartsFitted();
  playhead.followEditor();
});
beforeEach(async () => {
  disk = await startOnFolder();
  const project = sheetProject(BODY, bySize(16, 16), disk.write('body.png', BODY));
  const source = project.sources[0].id;
  const add = (slot, name, image, cells?) =>
    addPart(slotNamed(project.sets[0], slot), name, {
      sheets: [{ source, path: disk.write(`${name}.png`, image), cells }],
    });
  add('hat', 'green', hat(GREEN));
  add('hat', 'blue', hat(BLUE));
  add('weapon', 'sword', SWORD, { width: 48, height: 48, offset: [0, 0] });
  await open(project);
  await eventually(() => expect(playhead.staged.preview.pages).toHaveLength(3));
  await eventually(() => expect(set().slots[0].parts[1].sheets[0].drawings).toBeDefined());
});

const set = () => editor().project.sets[0];
const animation = () => editor().project.animations[0];
const slotsOnStage = () => drawnLayers(playhead.shown.player).map(({ slot }) => slot);
const showHat = (index: number | null) =>
  editSet('show', ({ slots: [slot] }) => void Object.assign(slot, { shown: slot.parts[index]?.id ?? null }));
function hatColor() {
  const layer = drawnLayers(playhead.shown.player).find(({ slot }) => slot === 'hat');
  return layer && pixelAt(playhead.shown.preview.pages[layer.page], layer.pageX, layer.pageY);
}

test('the stage draws the shown parts, and the bounds take in their drawings but not their cells', () => {
  expect([slotsOnStage(), hatColor()]).toEqual([[null, 'hat'], GREEN]);
  select({ frameIds: [animation().frames[1].id] });
  expect(slotsOnStage()).toEqual([null, 'hat', 'weapon']);
  expect(playhead.shown.preview.inksOfFrames()).toEqual([
    { x: -4, y: -15, width: 8, height: 15 },
    { x: -4, y: -14, width: 26, height: 14 },
  ]);
  expect(playhead.shown.preview.bounds).toEqual({ x: -4, y: -15, width: 26, height: 15 });
});

test('a fitted box takes in the parts on show', () => {
  runAction('box.everywhere');
  expect(animation().frames.map(({ poses }) => poses[0].boxes)).toMatchObject([
    [{ x: 4, y: 1, width: 8, height: 15 }],
    [{ x: 4, y: 2, width: 26, height: 14 }],
  ]);
});

test('an opponent wears its parts and any skin whose sheet has the right size', async () => {
  const skinOf = (name, image) =>
    skinSchema.parse({
      id: name,
      name,
      sheets: [{ source: editor().project.sources[0].id, path: disk.write(`${name}.png`, image) }],
    });
  const skins = [skinOf('cold', draw(32, 16, [5, 4, 6, 12, BLUE], [21, 5, 6, 11, BLUE])), skinOf('small', draw(8, 8))];
  editSet('add skins', (draft) => void draft.skins.push(...skins));
  await lookAtArt();
  const colorsIn = (skin) => {
    const { pages } = previewInSkin(editor().project, animation(), set(), skin);
    return [pixelAt(pages[0], 5, 4), pixelAt(pages[1], 4, 1)];
  };
  await eventually(() => expect(colorsIn(skins[0])).toEqual([BLUE, GREEN]));
  expect(colorsIn(skins[1])).toEqual([RED, GREEN]);
});

test('changing a part keeps the playhead, also through an empty slot', async () => {
  playhead.seekInFrame(1, 0.5);
  const { position } = playhead;
  showHat(null);
  expect(hatColor()).toBeUndefined();
  showHat(1);
  await eventually(() => expect(hatColor()).toEqual(BLUE));
  undo();
  undo();
  expect([hatColor(), playhead.position, playhead.staged.player.frame]).toEqual([GREEN, position, 1]);
});

test('parts that are not on show are not compiled, and editing them compiles nothing', () => {
  const { preview } = playhead.staged;
  expect(preview.set.slots.map(({ parts }) => parts.length)).toEqual([1, 1]);
  editSet('rename', ({ slots }) => void Object.assign(slots[0].parts[1], { name: 'navy' }));
  expect(playhead.staged.preview).toBe(preview);
});

test('each set dresses a shared animation in its own way', () => {
  edit('share', (project) => {
    addSet(project, 'ghost');
    project.sets[1].entries.push({ id: 'shared', animation: animation().id });
  });
  const { project } = editor();
  expect(project.sets.map((each) => boundsFacing(project, animation(), each).width)).toEqual([26, 6]);
  expect(previewOf(project, animation(), set())).toBe(playhead.staged.preview);
  select({ setId: project.sets[1].id });
  expect(slotsOnStage()).toEqual([null]);
});

test('a skin with an outfit shows that outfit', async () => {
  editSet('flatten', ({ skins, slots: [{ id, parts }] }) => {
    skins.push({ id: 'guard', name: 'guard', sheets: [], outfit: [{ slot: id, part: parts[1].id }] });
  });
  select({ skinId: 'guard', frameIds: [animation().frames[1].id] });
  await eventually(() => expect([slotsOnStage(), hatColor()]).toEqual([[null, 'hat'], BLUE]));
});

test('the chosen skin does not reach another set that plays the animation', async () => {
  const path = disk.write('orc.png', draw(32, 16, [5, 4, 6, 12, GREEN], [21, 5, 6, 11, GREEN]));
  edit('share', (project) => {
    addSet(project, 'ghost');
    project.sets[1].entries.push({ id: 'shared', animation: animation().id });
    const sheets = [{ source: project.sources[0].id, path }];
    project.sets[0].skins.push(skinSchema.parse({ id: 'orc', name: 'orc', sheets }));
  });
  select({ skinId: 'orc' });
  const bodyIn = (each) => pixelAt(previewOf(editor().project, animation(), each).pages[0], 6, 8);
  await eventually(() => expect(editor().project.sets.map(bodyIn)).toEqual([GREEN, RED]));
});

test('a hung sprite is drawn on its point, and the bounds turn with it', () => {
  editSet('hang', (draft, { animations, sources }) => {
    animations[0].frames[0].poses[0].points.push({ name: 'hand', x: 16, y: 8, angle: 90 });
    addPart(slotNamed(draft, 'held'), 'doll', { hung: { point: 'hand', sprite: sources[0].sprites[1].id } });
  });
  expect(slotsOnStage()).toEqual([null, 'hat', 'held']);
  expect(playhead.shown.preview.inks[0]).toEqual({ x: -4, y: -16, width: 28, height: 16 });
});

test('a part follows a repaint; if it stops fitting or is lost, it draws nothing and says why', async () => {
  const problem = () => usePartProblems.getState()[set().slots[0].parts[0].id]?.[0].text;
  disk.write('green.png', draw(40, 20, [4, 1, 8, 3, GREEN]));
  await lookAtArt();
  await eventually(() => expect(problem()).toMatch(/green\.png.* 40 × 20/));
  expect(hatColor()).toBeUndefined();

  disk.write('green.png', hat(RED));
  await lookAtArt();
  await eventually(() => expect([problem(), hatColor()]).toEqual([undefined, RED]));

  rmSync(`${disk.folder}/green.png`);
  await lookAtArt();
  await eventually(() => expect(problem()).toContain('green.png'));
  expect(hatColor()).toBeUndefined();
});
