/** A character of three rows, and parts for it. */
import { proposePartFile } from '../../../../shared/bake/parts/propose-part.ts';
import { addPart, slotNamed } from '../../../../shared/project/edits/slots.ts';
import { draw, GREEN, RED } from '../../../support/images.ts';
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

/** A hat for each pose, of a width that tells which. */
export const hats = (poses) =>
  draw(
    128,
    32 * Math.ceil(poses.length / 4),
    ...poses.flatMap((pose, at) => (pose === null ? [] : [[(at % 4) * 32 + 9, (at >> 2) * 32 + 15, 3 + pose, 3, RED]])),
  );

/** Loads `files`, which are images by name, with the body unless they replace it. */
export const artOf =
  (files) =>
  async ({ path }) => ({
    images: [{ 'hero.png': BODY, ...files }[path.replace('/game/', '')]],
    notices: [],
    files: [path],
  });

/** Adds a file as the editor and the command do. Returns the part. */
export async function dress(project, slotName, file, files) {
  const load = async (source) => (await artOf(files)(source)).images;
  const { choices } = await proposePartFile(project, project.sets[0], { path: `/game/${file}`, sequence: [] }, load);
  const slot = slotNamed(project.sets[0], slotName);
  addPart(slot, file.replace('.png', ''), { sheets: [choices[0].sheet] });
  return slot.parts.at(-1);
}
