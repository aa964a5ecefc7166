/** Draws asset packs, and imports them as the editor and the command line do. */
import { ART_ON_DISK, surveyArt } from '../../electron/disk/art/art-files.ts';
import { join } from '../../shared/base/path.ts';
import { applyPlan } from '../../shared/import/plan/apply-plan.ts';
import { DropReader } from '../../shared/import/plan/drop-reader.ts';
import { planImport } from '../../shared/import/plan/plan-import.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { entryName, getById, pivotOf, spritesById } from '../../shared/project/queries.ts';
import { asepriteFile } from './aseprite-file.ts';
import { tempFolder } from './folders.ts';
import { draw, type Patch, toPng } from './images.ts';

export const moved = (patches: Patch[], dx: number, dy: number): Patch[] =>
  patches.map(([x, y, ...rest]) => [x + dx, y + dy, ...rest]);

/** A figure of 8 × 14 px, whose feet are at 0, 0. Each `pose` is a different drawing, and like its neighbours. */
export const figure = (pose: number): Patch[] => [
  [-2, -14, 4, 4, [240, 200, 160, 255]],
  [-3, -10, 6, 6, [(20 + 9 * pose) % 256, 80, (3 * pose) % 256, 255]],
  [3, -10 + (pose % 4), 1, 2, [240, 200, 160, 255]],
  [-4, -9, 1, 3, [240, 200, 160, 255]],
  [-3, -4, 2, 4, [30, 30, 60, 255]],
  [1, -4, 2, 4, [30, 30, 60, 255]],
];

export const count = (length: number, from = 0) => Array.from({ length }, (_, at) => from + at);

/** A figure in each cell, and none for `null`. Their feet are `lift` above the cell's bottom edge. */
export function sheet(poses: (number | null)[], { columns = poses.length, cell = [32, 32], lift = 1 } = {}) {
  const [width, height] = cell;
  const patches = poses.flatMap((pose, at) =>
    pose === null
      ? []
      : moved(figure(pose), (at % columns) * width + width / 2, (Math.floor(at / columns) + 1) * height - lift),
  );
  return draw(columns * width, Math.ceil(poses.length / columns) * height, ...patches);
}

export const strip = (length: number, from = 0, options = {}) => toPng(sheet(count(length, from), options));

/** Numbered files of one frame each. `#` in `pattern` stands for the number. */
export const frames = (pattern: string, length: number, from = 0) =>
  Object.fromEntries(count(length).map((at) => [pattern.replace('#', String(at + 1)), strip(1, from + at)]));

/** An `.aseprite` file with two frames for each tag. */
export const tagged = (names: string[], from = 0) =>
  asepriteFile({
    width: 32,
    height: 32,
    frames: count(2 * names.length, from).map((pose) => ({ duration: 80, image: sheet([pose]) })),
    tags: names.map((name, at) => ({ name, from: 2 * at, to: 2 * at + 1 })),
  });

/** Plans and applies a drop of `paths`, which are in `folder`. */
export async function dropFrom(
  folder: string,
  paths: string[],
  { project = createProject(), choices = {}, ...destination } = {},
) {
  const found = await surveyArt(paths.map((path) => join(folder, path)));
  const plan = await planImport(found, new DropReader(ART_ON_DISK), { project, ...destination }, choices);
  applyPlan(project, plan);
  return { folder, plan, project };
}

/** Writes `files`, and drops those at the top: loose files, and folders. */
export function drop(files, options = {}) {
  return dropFrom(tempFolder(files), [...new Set(Object.keys(files).map((path) => path.split('/')[0]))], options);
}

/** For each set, its animations with their numbers of frames, such as `idle 4, run 6`. */
export function outline(project) {
  const describe = (entry) =>
    `${entryName(project, entry)} ${getById(project.animations, entry.animation).frames.length}`;
  return Object.fromEntries(project.sets.map(({ name, entries }) => [name, entries.map(describe).join(', ')]));
}

/** The sprite of each frame of an animation. */
export function spritesIn(project, name: string) {
  const sprites = spritesById(project);
  const { frames } = project.animations.find((animation) => animation.name === name);
  return frames.map(({ poses }) => sprites.get(poses[0].sprite)?.sprite);
}

/** Where the bottom left corner of a sprite's drawing is, from its pivot. */
export function cornerOf(sprite) {
  const [[x, y], [left, top, , height]] = [pivotOf(sprite), sprite.ink];
  return [left - x, top + height - y];
}

/** By path, strips in cells of many sizes. The ghost's three share pose 0, in cells of three heights. */
export const threeCharacters = () => ({
  'ghost/ghost-appears.png': toPng(sheet([3, 2, 1, 0], { cell: [24, 20] })),
  'ghost/ghost-idle.png': toPng(sheet([0, 4, 5, 6], { cell: [24, 36], lift: 12 })),
  'ghost/ghost-vanish.png': toPng(sheet([0, 7, 8, 9, 10], { cell: [24, 28], lift: 5 })),
  'hero/dark-hero-attack.png': strip(4, 11, { cell: [40, 24], lift: 3 }),
  'hero/dark-hero-idle.png': strip(3, 15, { cell: [18, 20] }),
  'hero/dark-hero-run.png': strip(5, 18, { cell: [28, 22], lift: 2 }),
  'hound/hell-hound-idle.png': strip(4, 23, { cell: [32, 20] }),
  'hound/hell-hound-run.png': strip(5, 27, { cell: [34, 26], lift: 4 }),
});
