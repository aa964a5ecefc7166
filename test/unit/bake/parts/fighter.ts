/** A character of three rows, and parts for it. */
import { draw, GREEN } from '../../../support/images.ts';
import { count, sheet } from '../../../support/packs.ts';
import { bySize, sheetProject } from '../../../support/projects.ts';

export const POSES = [0, 1, 2, 3, 4, 5, 6, null, 8, 9, 10, 11];
export const BODY = sheet(POSES, { columns: 4 });

/** Its sprites are s1 to s11. */
export function fighter() {
  const project = sheetProject(BODY, bySize(32, 32));
  for (const [index, name] of ['walk', 'slash', 'cast'].entries()) project.animations[index].name = name;
  return project;
}

/** A row of cells, each with a longer sword that starts 3 px right of the middle. */
export const swords = (length, side) =>
  draw(length * side, side, ...count(length).map((at) => [(at + 0.5) * side + 3, side / 2 + 6, 6 + at, 2, GREEN]));
