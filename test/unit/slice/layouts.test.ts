import { describe, expect, test } from 'vitest';
import { addLayoutActions } from '../../../shared/slice/layouts/animate.ts';
import { layoutFirst, recogniseLayout } from '../../../shared/slice/layouts/recognise.ts';
import { draw, RED, tiled } from '../../support/images.ts';
import { byCount, bySize, sheetProject } from '../../support/projects.ts';
import { rpgMakerWalker, walker } from '../../support/walkers.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const actionsOf = (image, fileName?: string) =>
  recogniseLayout(image, { fileName })?.characters.map(({ actions }) => actions.map(({ name }) => name).join());

/** The animations that a sheet's first character gets. Each facing has its cells as column and row, or "-" for none. */
function animated(image, fileName?: string) {
  const { slicing, characters } = recogniseLayout(image, { fileName });
  const project = sheetProject(image, slicing);
  const ids = addLayoutActions(project, 'set1', 'src1', characters[0].actions);
  const cells = new Map(
    project.sources[0].sprites.map(({ id, x, y }) => [id, `${x / slicing.width}:${y / slicing.height}`]),
  );
  const made = project.animations.filter(({ id }) => ids.includes(id));
  return Object.fromEntries(
    made.map(({ name, style, repeat, frames }) => {
      const lines = frames[0].poses.map(({ facing = 'cells' }, at) => [
        facing,
        frames.map(({ poses }) => cells.get(poses[at].sprite) ?? '-').join(' '),
      ]);
      return [name, { style, repeat, ...Object.fromEntries(lines) }];
    }),
  );
}

describe('RPG Maker', () => {
  const blobs = tiled(
    upTo(4).map((row) => upTo(3).map((column) => draw(32, 32, [8, 8, 16, 9 + 3 * row + column, RED]))),
  );

  test('a walker stands in the middle column, and steps to each side of it', () => {
    expect(animated(rpgMakerWalker())).toEqual({
      idle: { style: 'loop', repeat: 'forever', down: '1:0', left: '1:1', right: '1:2', up: '1:3' },
      walk: {
        style: 'pingpong',
        repeat: 'forever',
        down: '0:0 1:0 2:0',
        left: '0:1 1:1 2:1',
        right: '0:2 1:2 2:2',
        up: '0:3 1:3 2:3',
      },
    });
  });

  test('a sheet of eight has a character for each block that is drawn', () => {
    const [a, b, c] = upTo(3).map((costume) => rpgMakerWalker(costume));
    const layout = recogniseLayout(tiled([[a, b, undefined, undefined], [c]]));
    expect(layout.slicing).toEqual(bySize(48, 48));
    expect(layout.characters.map(({ actions }) => actions[0].lines[0].cells)).toEqual([
      [{ x: 48, y: 0 }],
      [{ x: 192, y: 0 }],
      [{ x: 48, y: 192 }],
    ]);
  });

  test('any other sheet of 3 × 4 needs a $ at the start of its name', () => {
    const otherOrder = rpgMakerWalker(0, ['up', 'right', 'down', 'left']);
    expect([actionsOf(blobs, 'slime.png'), actionsOf(blobs, '/$art/a$.png'), actionsOf(otherOrder)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(actionsOf(blobs, '/art/$slime.png')).toEqual(['idle,walk']);
    expect(actionsOf(draw(50, 50, [0, 0, 9, 9, RED]), '$odd.png')).toBeUndefined();
  });

  test('a walk of twelve frames is not four characters', () => {
    const rows = ['down', 'left', 'right', 'up'].map((facing) =>
      upTo(12).map((frame) => draw(48, 48, ...walker(0, facing, frame))),
    );
    expect(actionsOf(tiled([...rows, ...rows]))).toBeUndefined();
  });

  test('with a !, a chest opens down its column and a flame flickers along its row', () => {
    const chest = tiled(
      upTo(4).map((row) => upTo(3).map(() => draw(32, 32, [8, 20 - 4 * row, 16, 10 + 4 * row, RED]))),
    );
    expect(animated(chest, '!$chest.png')).toEqual({ open: { style: 'loop', repeat: 1, cells: '0:0 0:1 0:2 0:3' } });
    expect(animated(blobs, '$!flame.png')['loop 2']).toEqual({
      style: 'pingpong',
      repeat: 'forever',
      cells: '0:1 1:1 2:1',
    });
  });

  test('its grid is proposed first, and once', () => {
    const sheet = rpgMakerWalker();
    expect(layoutFirst(recogniseLayout(sheet), sheet, [bySize(24, 48), byCount(3, 4)])).toEqual([
      bySize(48, 48),
      bySize(24, 48),
    ]);
  });
});

describe('Liberated Pixel Cup', () => {
  const four = (frames: number) => [frames, frames, frames, frames];
  const CLASSIC = [...[7, 8, 9, 6, 13].flatMap(four), 6];
  const EXTENDED = [...CLASSIC, 6, ...[2, 5, 3, 3, 8, 2, 13, 6].flatMap(four)];
  const CLASSIC_ACTIONS = 'idle,spellcast,thrust,walk,slash,shoot,hurt';
  const sheetOf = (counts: number[], columns = 13) =>
    draw(
      64 * columns,
      64 * counts.length,
      ...counts.flatMap((count, row) => upTo(count).map((at) => [64 * at + 28, 64 * row + 9, 8, 8, RED])),
    );

  test('the classic sheet has six actions and stands on the first cell of its walk', () => {
    const sheet = sheetOf(CLASSIC);
    expect(recogniseLayout(sheet)).toMatchObject({ slicing: bySize(64, 64), pivot: [32, 62] });
    const made = animated(sheet);
    expect(Object.keys(made).join()).toBe(CLASSIC_ACTIONS);
    expect(made.idle).toMatchObject({ up: '0:8', left: '0:9', down: '0:10', right: '0:11' });
    expect(made.walk).toMatchObject({ repeat: 'forever', left: '1:9 2:9 3:9 4:9 5:9 6:9 7:9 8:9' });
    expect(made.hurt).toEqual({ style: 'loop', repeat: 1, down: '0:20 1:20 2:20 3:20 4:20 5:20' });
  });

  test('the extended sheets have an idle of their own', () => {
    const more = `${CLASSIC_ACTIONS},climb,jump,sit,emote,run,combat idle`;
    expect(actionsOf(sheetOf(EXTENDED.slice(0, 46)))).toEqual([more]);
    expect(actionsOf(sheetOf(EXTENDED))).toEqual([`${more},backslash,halfslash`]);
    expect(animated(sheetOf(EXTENDED)).idle.down).toBe('0:24 0:24 1:24');
  });

  test("a weapon's blank cells are empty frames, and its blank actions are left out", () => {
    const made = animated(sheetOf(CLASSIC.map((_, row) => ({ 12: 2, 13: 6 })[row] ?? 0)));
    expect(made).toMatchObject({ slash: { up: '0:12 1:12 - - - -', down: '- - - - - -' } });
    expect(Object.keys(made)).toEqual(['slash']);
  });

  test('oversize actions below the sheet are noted', () => {
    const layout = recogniseLayout(sheetOf([...CLASSIC, ...Array(12).fill(18)], 18));
    expect(layout.characters[0].actions).toHaveLength(7);
    expect(layout.note).toContain('below row 21');
  });

  test('another sheet of that size is not one', () => {
    expect([actionsOf(sheetOf(Array(21).fill(13))), actionsOf(sheetOf(Array(21).fill(4)))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('a sheet of one action needs its name and the order of its facings', () => {
    const action = (frames: number, facings = ['up', 'left', 'down', 'right']) =>
      tiled(facings.map((facing) => upTo(frames).map((frame) => draw(64, 64, ...walker(0, facing, frame)))));
    expect(actionsOf(action(9), '/art/walkcycle/body.png')).toEqual(['idle,walk']);
    expect(actionsOf(action(8), 'thrust.png')).toEqual(['thrust']);
    expect(actionsOf(action(8), '/lpc/run.png')).toEqual(['run']);
    expect(actionsOf(action(8), 'run.png')).toBeUndefined();
    expect(actionsOf(action(9), 'hero.png')).toBeUndefined();
    expect(actionsOf(action(9, ['down', 'left', 'right', 'up']), 'walk.png')).toBeUndefined();
  });
});
