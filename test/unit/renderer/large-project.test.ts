/** What keeps a drag's cost apart from the project's size: each of these stays the same object until its part changes. */
import { beforeEach, expect, test, vi } from 'vitest';
import { edit, editor, openDocument } from '../../../renderer/core/document/editor.ts';
import { sourceCut } from '../../../renderer/core/document/source-cut.ts';
import { previewOf } from '../../../renderer/core/playback/preview.ts';
import { thumbnailArea } from '../../../renderer/features/library/thumbnail-area.ts';
import { allRows } from '../../../renderer/features/library/tree/all-rows.ts';
import { prepareItems, projectReceiver, projectSender } from '../../../shared/host/project-mirror.ts';
import { setPivots } from '../../../shared/project/edits/poses.ts';
import { getById, spritesById } from '../../../shared/project/queries.ts';
import { sheetProject } from '../../support/projects.ts';

beforeEach(() => openDocument(sheetProject(), null));

test('the library’s rows outlast a change of timing, but not one that they tell of', () => {
  const rows = allRows();
  edit('retime', ({ animations }) => void Object.assign(animations[0].frames[0], { duration: 7 }));
  edit('pivot', (project) => setPivots(project, ['s1'], () => [1, 2]));
  expect(allRows()).toBe(rows);
  edit('repeat', ({ animations }) => void Object.assign(animations[0], { repeat: 1 }));
  expect(allRows()[1].ending).toContain('once');
});

test('moving a pivot keeps the sheet’s cut, and the previews that do not show its sprite', () => {
  const previews = () => editor().project.animations.map((animation) => previewOf(editor().project, animation));
  const [cut, before] = [sourceCut(), previews()];
  edit('pivot', (project) => setPivots(project, ['s1'], () => [1, 2]));
  expect(sourceCut()).toBe(cut);
  expect(previews().map((preview, index) => preview === before[index])).toEqual([false, true]);
  edit('cut', ({ sources }) => void Object.assign(sources[0].sprites[0], { width: 3 }));
  expect(sourceCut()?.sprites[0].width).toBe(3);
});

test('sprites and other items are found wherever an edit has moved them', () => {
  const { project } = editor();
  expect(spritesById(project).get('s1')?.sprite.x).toBe(0);
  edit('shuffle', ({ sources, animations }) => {
    sources[0].sprites.reverse().shift();
    animations.reverse();
    expect(getById(animations, 'a1').name).toBe('row 1');
  });
  expect(['s1', 's5'].map((id) => spritesById(editor().project).get(id)?.sprite.id)).toEqual(['s1', undefined]);
  expect(spritesById(project).has('s5')).toBe(true);
});

test('a thumbnail shows all of an animation, unless a few frames reach far', () => {
  const body = { x: -5, y: -20, width: 10, height: 20 };
  expect(thumbnailArea([body, { ...body, x: -3 }])).toEqual({ ...body, width: 12 });
  expect(thumbnailArea([body, { ...body, width: 90 }, body])).toEqual({ ...body, width: 26 });
  expect(thumbnailArea([{ ...body, width: 30 }])?.width).toBe(26);
});

test('a thumbnail follows a jump, and shows the whole of a spark', () => {
  const jump = [0, -30, -40].map((y) => ({ x: 0, y, width: 10, height: 20 }));
  expect(jump.map((ink) => thumbnailArea(jump, ink).y)).toEqual([-6, -33, -40]);
  const spark = [4, 8, 32].map((side) => ({ x: -side / 2, y: -side / 2, width: side, height: side }));
  expect(thumbnailArea(spark)).toEqual(spark[2]);
});

test('the worker is sent only what has changed, and has the same project', () => {
  const [send, receive] = [projectSender(), projectReceiver()];
  receive(send(editor().project));
  edit('change', (project) => {
    project.animations.reverse()[0].frames[0].duration = 7;
    project.sets[0].bake.padding = 3;
  });
  const update = send(editor().project);
  expect(update.items).toEqual([0, expect.any(String), 1]);
  expect(receive(update)).toEqual(editor().project);
});

test('the JSON of new items is made in slices, with other tasks in between', async () => {
  const last = editor().project;
  edit('repeat', ({ animations }) => void Object.assign(animations[0], { repeat: 1 }));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 5 * now++);
  const done = vi.fn();
  const preparing = prepareItems(editor().project, last).finally(done);
  for (let microtask = 0; microtask < 100; microtask++) await null;
  expect(done).not.toHaveBeenCalled();
  expect([...(await preparing).values()]).toEqual([JSON.stringify(editor().project.animations[0])]);
  clock.mockRestore();
});
