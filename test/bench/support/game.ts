/** "The game": 300 sheets of pixel art, 3,000 animations and 200 sets, or a share of that. It is the same on every run. */

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { createImage, type Image, pixelsOf } from '../../../shared/image/image.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { Dice, STYLES } from '../../support/generated-sheets-art.ts';
import { bySize } from '../../support/projects.ts';

export const GAME = { sheets: 300, animations: 3000, sets: 200 };

/** A sheet has a row of frames for each of these. */
const MOVES = ['idle', 'attack', 'walk', 'cast', 'die', 'guard', 'thrust', 'run', 'throw', 'hurt'];
const FRAMES = 8;
const CELL_SIDES = [32, 48, 48, 64];

const darker = (color: number, share: number) =>
  [0, 8, 16].reduce((result, shift) => result | (Math.floor(((color >> shift) & 255) * share) << shift), 0xff000000);

/** Gives flat shapes an outline, a shadow at their lower right, and a dithered band between light and shadow. */
function shade(cell: Image): Uint32Array {
  const { width } = cell;
  const flat = pixelsOf(cell);
  return flat.map((color, at) => {
    if (color === 0) return 0;
    if ([-1, 1, -width, width].some((step) => !flat[at + step])) return darker(color, 0.3);
    if (flat[at + 2 * width + 2] !== color) return darker(color, 0.65);
    const isDithered = flat[at + 4 * width + 3] !== color && (at + Math.floor(at / width)) % 2 === 0;
    return isDithered ? darker(color, 0.8) : color;
  });
}

function drawSheet(index: number): Image {
  const side = CELL_SIDES[index % CELL_SIDES.length];
  const draw = STYLES.figures(new Dice(index), side, side);
  const sheet = createImage(FRAMES * side, MOVES.length * side);
  const pixels = pixelsOf(sheet);
  for (const row of MOVES.keys()) {
    for (let frame = 0; frame < FRAMES; frame++) {
      const cell = shade(draw(row, frame / FRAMES));
      for (let y = 0; y < side; y++)
        pixels.set(cell.subarray(y * side, (y + 1) * side), (row * side + y) * sheet.width + frame * side);
    }
  }
  return sheet;
}

const save = (path: string, image: Image) =>
  writeFileSync(path, PNG.sync.write(image as PNG, { deflateLevel: 6, deflateStrategy: 0, filterType: 0 }));

export interface Game {
  project: string;
  sheets: string[];
}

/**
 * Replaces `folder` with `game.flipbake` and `art/`. Every other set has two sheets. As the sample's frames do, each has
 * a box and a point.
 */
export function writeGame(folder: string, scale = 1): Game {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'art'), { recursive: true });
  const game: Game = { project: join(folder, 'game.flipbake'), sheets: [] };
  const whole = createProject();
  for (let index = 0; index < Math.round(GAME.sets * scale); index++) {
    // Each set is made in a project of its own, since an edit searches the whole project.
    const project = createProject();
    const name = `actor ${index + 1}`;
    const setId = addSet(project, name);
    for (const stance of ['', ' armed'].slice(0, 1 + (index % 2))) {
      const path = join(folder, `art/${name}${stance}.png`);
      const sheet = drawSheet(game.sheets.length);
      const side = sheet.width / FRAMES;
      save(path, sheet);
      game.sheets.push(path);
      const sourceId = addSource(project, linkTo(path), [sheet.width, sheet.height]);
      applySlicing(project, sourceId, sliceSheet(sheet, bySize(side, side)));
      const ids = project.sources[project.sources.length - 1].sprites.map(({ id }) => id);
      for (const move of MOVES) {
        addAnimation(project, setId, { name: `${name}${stance} ${move}`, sprites: ids.splice(0, FRAMES) });
        for (const { poses } of project.animations[project.animations.length - 1].frames) {
          poses[0].boxes.push({
            name: 'hurt',
            x: side / 4,
            y: side / 2,
            width: side / 2,
            height: side / 2,
            values: [],
          });
          poses[0].points.push({ name: 'hand', x: (3 * side) / 4, y: side / 2, angle: 0 });
        }
      }
    }
    whole.sources.push(...project.sources);
    whole.animations.push(...project.animations);
    whole.sets.push(...project.sets);
  }
  writeFileSync(game.project, serializeProject(whole, game.project));
  return game;
}

/** Gives a sheet other colours, and moves nothing. Each `take` above 0 gives different ones. */
export function repaintSheet({ sheets }: Game, index: number, take = 1): void {
  const sheet = drawSheet(index);
  const pixels = pixelsOf(sheet);
  pixels.set(pixels.map((color) => color && color ^ (take & 255)));
  save(sheets[index], sheet);
}
