/** Sprites carried from the sheet to the frame strip: between frames to insert them, onto one to replace its drawing. */

import { insertSprites } from '../../../shared/project/edits/frames.ts';
import { replaceSprite } from '../../../shared/project/edits/poses.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, editor } from '../../core/document/editor.ts';
import type { Pointer } from '../../ui/drag.ts';
import { scrolledTo } from './frame-drags.ts';
import { strip } from './strip.ts';
import type { StripPointing } from './strip-pointing.ts';

export type SpriteLanding = Pick<StripPointing, 'insertion' | 'replaced'>;

/** How near a boundary the pointer has to be for an insertion, at most. */
const INSERTION_REACH = 22;

/** Where dropped sprites would land. Undefined away from the strip, or if there is no animation. */
export function spriteLandingAt(pointer: Pointer): SpriteLanding | undefined {
  const area = document.querySelector('.frame-strip')?.getBoundingClientRect();
  if (!area || !currentAnimation() || pointer.clientY < area.top) return undefined;
  const x = scrolledTo({ ...pointer, x: pointer.clientX - area.left });
  const { layout } = strip;
  const [boundary, frame] = [layout.boundaryNear(x), layout.frameAt(x)];
  const reach = Math.min(INSERTION_REACH, (layout.edges[frame + 1] - layout.edges[frame]) / 4);
  const isOnCard = x > 0 && x < layout.width && Math.abs(x - layout.edges[boundary]) > reach;
  return isOnCard ? { replaced: frame } : { insertion: boundary };
}

/** Several sprites replace that many frames from `index` on. Those that run past the end become new frames. */
function replaceDrawings(project: Project, animation: Animation, index: number, spriteIds: string[]): string[] {
  const frames = animation.frames.slice(index, index + spriteIds.length);
  const poses = posesFacing(animation, editor().selection.facing, frames);
  for (const [at, pose] of poses.entries()) replaceSprite(project, pose, spriteIds[at]);
  return [...frames.map(({ id }) => id), ...insertSprites(animation, spriteIds.slice(frames.length))];
}

export function dropSprites(spriteIds: string[], { insertion, replaced }: SpriteLanding): void {
  editAnimation(replaced === undefined ? 'insert frames' : 'replace drawing', (animation, project) => ({
    frameIds:
      replaced === undefined
        ? insertSprites(animation, spriteIds, insertion)
        : replaceDrawings(project, animation, replaced, spriteIds),
    spriteIds: [],
  }));
}

/** The index of the frame whose card, or whose stretch of a lane, is at a place in the window. */
export function frameUnder({ clientX, clientY }: Pick<Pointer, 'clientX' | 'clientY'>): number | undefined {
  const element = document.querySelector('.frame-strip');
  const [area, rows] = [element?.getBoundingClientRect(), element?.closest('.strips')?.getBoundingClientRect()];
  if (!area || !rows || strip.layout.count === 0) return undefined;
  const isInside = clientX >= area.left && clientX < area.right && clientY >= area.top && clientY < rows.bottom;
  return isInside ? strip.layout.frameAt(strip.toStrip(clientX - area.left)) : undefined;
}
