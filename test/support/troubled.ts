/** Projects for the checks to find fault with. */
import { withCountedIds } from '../../examples/knight/draw/counted-ids.ts';
import type { Image } from '../../shared/image/image.ts';
import { addAnimation } from '../../shared/project/edits/animations.ts';
import type { Animation } from '../../shared/project/schema.ts';
import { bySize, sheetProject } from './projects.ts';
import { linesOf, walkerSheet } from './walkers.ts';

/** Two sound animations of six frames, "row 1" and "row 2". */
export function soundWalker(path?: string) {
  const image: Image = walkerSheet(linesOf(2, ['right']), 6);
  const project = sheetProject(image, bySize(48, 48), path);
  return { image, project, walk: project.animations[0] };
}

/** Gives a box to the frames whose letter in `pattern` is not a dot. Each letter is another box of that name. */
export function drawBoxes({ frames }: Animation, name: string, pattern: string, pose = 0): void {
  for (const [index, letter] of [...pattern].entries()) {
    const box = { name, x: letter.charCodeAt(0) - 80, y: 8, width: 12, height: 30, values: [] };
    if (letter !== '.') frames[index].poses[pose].boxes.push(box);
  }
}

/** With a jump, a short frame, a gap, a chain that is never reached, and an animation in no set. */
export function troubledWalker(path?: string) {
  const { image, project, walk } = soundWalker(path);
  walk.frames[2].poses[0].offset = [4, 0];
  drawBoxes(project.animations[1], 'hurt', 'aaa.aa');
  project.animations[1].frames[1].duration = 10;
  project.sets[0].entries[1].next = 'e1';
  addAnimation(project, 'set1', { name: 'spare', sprites: ['s1'] });
  project.sets[0].entries.pop();
  return { image, project: withCountedIds(project) };
}
