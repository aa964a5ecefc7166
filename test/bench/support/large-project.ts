/** A project of 200 animations of 25 frames, each frame its own drawing on one sheet of 8192 × 8192. */

import { createImage, type Image } from '../../../shared/image/image.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { Dice, STYLES } from '../../support/generated-sheets-art.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { sized } from './size.ts';

export const LARGE = {
  cell: { width: 109, height: 122 },
  ...sized(
    { side: 8192, animations: 200, frames: 25, columns: 75 },
    { side: 1640, animations: 8, frames: 5, columns: 15 },
  ),
};

export function largeSheet(): Image {
  const { side, animations, frames, cell, columns } = LARGE;
  const dice = new Dice(5);
  const sheet = createImage(side, side);
  for (let animation = 0; animation < animations; animation++) {
    const draw = STYLES.figures(dice, cell.width, cell.height);
    for (let frame = 0; frame < frames; frame++) {
      const place = animation * frames + frame;
      const [left, top] = [(place % columns) * cell.width, Math.floor(place / columns) * cell.height];
      const { data } = draw(animation % 4, frame / frames);
      // A badge of its own colour, or the bake would merge poses that came out alike.
      const badge = dice.color();
      const middle = (cell.height >> 1) * cell.width + (cell.width >> 1);
      new Uint32Array(data.buffer).fill(badge, middle - 2, middle + 2);
      for (let y = 0; y < cell.height; y++) {
        sheet.data.set(data.subarray(y * cell.width * 4, (y + 1) * cell.width * 4), ((top + y) * side + left) * 4);
      }
    }
  }
  return sheet;
}

/** As the sample's frames do, each has a box named `hurt` and a point. */
export function largeProject(sheet: Image, path: string): Project {
  const { animations, frames, cell } = LARGE;
  const project = sheetProject(sheet, bySize(cell.width, cell.height), path);
  const [set] = project.sets;
  const ids = project.sources[0].sprites.map(({ id }) => id);
  project.animations = [];
  set.entries = [];
  for (let index = 0; index < animations; index++) {
    addAnimation(project, set.id, { name: `move ${index + 1}`, sprites: ids.splice(0, frames) });
  }
  for (const { poses } of project.animations.flatMap((animation) => animation.frames)) {
    poses[0].boxes.push({ name: 'hurt', x: 40, y: 62, width: 28, height: 60, values: [] });
    poses[0].points.push({ name: 'hand', x: 90, y: 70, angle: 0 });
  }
  return project;
}
