import { describe, expect, test } from 'vitest';
import { actionById } from '../../../renderer/core/actions/registry.ts';
import { compareChangedSources, reviewOf } from '../../../renderer/core/art/reviews.ts';
import { currentSet, editor, select, undo } from '../../../renderer/core/document/editor.ts';
import { confirmCasting, useCasting } from '../../../renderer/features/drop-roles/casting.ts';
import { landingOn } from '../../../renderer/features/library/row-drag.ts';
import { allRows } from '../../../renderer/features/library/tree/all-rows.ts';
import { selectRow } from '../../../renderer/features/library/tree/selected-rows.ts';
import { makePartsOfLayers } from '../../../renderer/features/slots/from-layers.ts';
import { hangNew } from '../../../renderer/features/slots/hanging.ts';
import { wear, wornIn } from '../../../renderer/features/slots/outfit.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { assemble, celChunk, layerChunk } from '../../support/aseprite-file.ts';
import { draw, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { eventually, open, startOnFolder } from './linked-art.ts';

const BLUE = [0, 0, 255, 255] as const;

/** Two rows of three cells of 16 px, with one rectangle in each. */
const sheet = (x, y, width, height, color = BLUE) =>
  draw(
    48,
    32,
    ...[0, 1, 2, 3, 4, 5].map((n) => [16 * (n % 3) + x, 16 * Math.floor(n / 3) + y, width + n, height, color]),
  );

const row = (name) => allRows().find((each) => each.name === name);
const run = (id) => actionById(id).run();
const outfit = () => currentSet().slots.map(({ id }) => wornIn({ setId: currentSet().id, slotId: id })?.name);

/** The library's layers from the top, each with its parts. */
const listing = () =>
  allRows()
    .flatMap(({ kind, name }) => ({ slot: `| ${name}:`, part: name })[kind] ?? [])
    .join(' ')
    .slice(2);

async function dressedHero() {
  const studio = await startOnFolder();
  const body = sheet(3, 2, 5, 13, RED);
  await open(sheetProject(body, bySize(16, 16), studio.write('body.png', body)));
  expect(row('Parts')).toBeUndefined();
  const files = { 'hair-long': sheet(3, 1, 3, 4), 'hair-plain': sheet(3, 1, 3, 2), trousers: sheet(3, 11, 3, 3) };
  for (const [name, image] of Object.entries(files)) studio.write(`${name}.png`, image);
  const dropping = studio.drop(...Object.keys(files).map((name) => `${name}.png`));
  await eventually(() => expect(useCasting.getState().casting).toBeDefined());
  confirmCasting();
  await dropping;
  return studio;
}

function drag(name, onto, isLow) {
  selectRow(row(name));
  landingOn(row(onto), isLow, 'move').drop();
}

describe('a body with dropped parts', () => {
  test('wears them, and one undo takes them all out', async () => {
    await dressedHero();
    expect(listing()).toBe('hair: long plain | trousers: trousers | Body:');
    expect(outfit()).toEqual(['trousers', 'long']);
    undo();
    expect(listing()).toBe('');
  });

  test('has its slots, its body and its parts dragged', async () => {
    await dressedHero();
    drag('hair', 'Body', true);
    expect(listing()).toBe('trousers: trousers | Body: | hair: long plain');
    drag('Body', 'trousers', false);
    drag('plain', 'trousers', true);
    expect(listing()).toBe('Body: | trousers: trousers plain | hair: long');
    expect(landingOn(row('Body'), true, 'move')).toBeUndefined();
    selectRow(row('hair'));
    run('slot.forward');
    run('slot.delete');
    expect(listing()).toBe('Body: | trousers: trousers plain');
  });

  test('shows a flattened outfit until another part is chosen', async () => {
    await dressedHero();
    const [trousers, hair] = currentSet().slots;
    run('outfit.flatten');
    const { skinId } = editor().selection;
    wear(trousers.id, null);
    wear(hair.id, hair.parts[1].id);
    expect(outfit()).toEqual([undefined, 'plain']);
    select({ skinId });
    expect(outfit()).toEqual(['trousers', 'long']);
    wear(hair.id, null);
    expect([outfit(), editor().selection.skinId]).toEqual([['trousers', undefined], undefined]);
  });

  test('takes another file for a part, unless it does not fit', async () => {
    const { write, willPick } = await dressedHero();
    const files = () => currentSet().slots[1].parts[0].sheets.map(({ path }) => path.split('/').at(-1));
    write('tiny.png', draw(5, 5, [1, 1, 2, 2, BLUE]));
    write('curls.png', sheet(2, 1, 4, 4));
    selectRow(row('long'));
    willPick('tiny.png');
    await run('part.relink');
    expect(JSON.stringify(useNotices.getState())).toContain('is 5 × 5');
    expect(files()).toEqual(['hair-long.png']);
    willPick('curls.png');
    await run('part.relink');
    expect(files()).toEqual(['curls.png']);
  });

  test('hangs the sprites of one point in one slot', async () => {
    await dressedHero();
    for (const { id } of editor().project.sources[0].sprites.slice(0, 2)) hangNew({ point: 'hand', sprite: id });
    expect(listing()).toMatch(/^hand: body body 2 \| hair/);
    expect(outfit().at(-1)).toBe('body 2');
  });
});

test('layers of the set’s own file become parts, with no review of the body that they leave', async () => {
  const { write, drop } = await startOnFolder();
  const cels = (shift) =>
    [draw(16, 16, [4 + shift, 6, 6, 10, RED]), draw(16, 16, [2, shift, 12, 6, BLUE])].map((image, layer) =>
      celChunk(image, { layer }),
    );
  const layers = ['body', 'hat'].map((name) => layerChunk({ name }));
  write('hero.aseprite', assemble({ width: 16, height: 16 }, [...layers, ...cels(0)], cels(1)));
  await drop('hero.aseprite');
  await compareChangedSources();
  await makePartsOfLayers(['hat']);
  await compareChangedSources();
  const [source] = editor().project.sources;
  expect(listing()).toBe('hat: hat | Body:');
  expect([reviewOf(source.id), source.sprites[0].ink]).toEqual([undefined, [4, 6, 6, 10]]);
});
