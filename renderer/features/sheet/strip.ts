/** Offers the one animation that a strip holds. */

import { artStem, labelOf, namesStrip, shortNames } from '../../../shared/import/plan/names.ts';
import { isOneLine } from '../../../shared/import/plan/sheet-shape.ts';
import { namesOneShot } from '../../../shared/import/plan/words.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { getById, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { Sprite } from '../../../shared/project/schema.ts';
import { withBlanks } from '../../../shared/slice/cut/lines.ts';
import { currentSet, edit, editor } from '../../core/document/editor.ts';
import { sourceCut } from '../../core/document/source-cut.ts';
import { sheetSprites } from './layout/sheet-camera.ts';

const inOneLine = new WeakMap<Sprite[], boolean>();

/** Cached, because an action is asked whether it is enabled at every change of a store. */
function areInOneLine(sprites: Sprite[]): boolean {
  const result = inOneLine.get(sprites) ?? isOneLine(sprites);
  inOneLine.set(sprites, result);
  return result;
}

/** Whether the current sheet is a strip of which no animation shows a sprite yet. */
export function offersStrip(): boolean {
  const [source, sprites] = [sourceCut(), sheetSprites()];
  if (!source?.slicing || !(namesStrip(artStem(source.path)) || areInOneLine(sprites))) return false;
  const used = spriteIdsIn(editor().project.animations);
  return !sprites.some(({ id }) => used.has(id));
}

/** Names the animation after its file, and makes an empty frame of each blank between its drawings. */
export function animateStrip(): void {
  const [source, set] = [sourceCut(), currentSet()];
  if (!source) return;
  const stem = artStem(source.path);
  const [name] = shortNames([labelOf(stem) || stem], set?.name ?? '');
  const sprites = withBlanks(sheetSprites(), source.size, source.slicing).map((sprite) => sprite?.id);
  edit('animate strip', (project) => {
    const animationId = addAnimation(project, set?.id ?? addSet(project, name), { name, sprites });
    if (namesOneShot(name)) getById(project.animations, animationId).repeat = 1;
    return { animationId, spriteIds: [] };
  });
}
