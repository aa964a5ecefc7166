/** Ready-made pivots, and which sprites they go to. */

import type { Point } from '../../../shared/base/geometry.ts';
import { median } from '../../../shared/base/math.ts';
import { framesWithIds } from '../../../shared/project/edits/frames.ts';
import { type Pair, setPivots } from '../../../shared/project/edits/poses.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import { getById, spriteIdsIn } from '../../../shared/project/queries.ts';
import { readUntried } from '../../core/art/catch-up.ts';
import { requireReviewed } from '../../core/art/reviews.ts';
import { selectedFrames } from '../../core/document/animation-edits.ts';
import { currentAnimation, edit, editor } from '../../core/document/editor.ts';
import { selectedPoses } from '../../core/document/poses.ts';
import type { Selection } from '../../core/document/selection.ts';
import { view } from '../../core/view/view.ts';
import { pixels } from '../../core/worker/client.ts';

/** The ids of the sprites that these frames show in the current facing. */
export function spritesOfFrames(frameIds: readonly string[]): string[] {
  const animation = currentAnimation();
  const poses = animation ? posesFacing(animation, editor().selection.facing, framesWithIds(animation, frameIds)) : [];
  return [...new Set(poses.flatMap(({ sprite }) => sprite ?? []))];
}

/** The sprites of the selected frames, or of the selected animations if there are several. */
export function spritesOfSelection({ frameIds, animationIds }: Pick<Selection, 'frameIds' | 'animationIds'>): string[] {
  if (animationIds.length < 2) return spritesOfFrames(frameIds);
  return [...spriteIdsIn(animationIds.map((id) => getById(editor().project.animations, id)))];
}

const isFromSheet = () => editor().selection.spriteIds.length > 0 && view().activePanel === 'sheet';

/** The sprites whose pivots to change: the picked ones while the sheet is active, and otherwise the selection's. */
export function pivotTargets(): string[] {
  const { selection } = editor();
  return isFromSheet() ? selection.spriteIds : spritesOfSelection(selection);
}

/** A preset applies to every facing of the frames, or the figure would jump when it turns. */
function presetTargets(): Set<string> {
  const poses = isFromSheet() ? [] : selectedFrames().flatMap((frame) => frame.poses);
  return new Set([...pivotTargets(), ...poses.flatMap(({ sprite }) => sprite ?? [])]);
}

/** `across` and `down` are shares of the sprite as the frame shows it. The pivot stays on a whole pixel. */
export function putPivotsAt(across: number, down: number): void {
  const targets = presetTargets();
  const { flipX, flipY } = selectedPoses()[0] ?? {};
  edit('set pivot', (project) =>
    setPivots(project, targets, ({ width, height }) => [
      Math.floor(width * (flipX ? 1 - across : across)),
      Math.floor(height * (flipY ? 1 - down : down)),
    ]),
  );
}

/** With `shared`, every sprite gets the median pivot, so that a jump still leaves the ground and nothing shifts. */
export async function putPivotsAtFeet(shared: boolean): Promise<void> {
  const targets = presetTargets();
  await readUntried(editor().project.sources.filter(({ sprites }) => sprites.some(({ id }) => targets.has(id))));
  const { project, generation } = editor();
  const feet = new Map<string, Point>();
  for (const source of project.sources) {
    const sprites = source.sprites.filter(({ id }) => targets.has(id));
    if (sprites.length > 0) requireReviewed(source);
    const found = sprites.length > 0 ? await pixels.feetOf(source, sprites) : [];
    for (const [index, place] of found.entries()) if (place) feet.set(sprites[index].id, place);
  }
  if (editor().generation !== generation) return;
  const all = [...feet.values()];
  const typical: Pair = [median(all.map(({ x }) => x)), median(all.map(({ y }) => y))];
  edit('set pivot', (draft) =>
    setPivots(draft, feet.keys(), ({ id }, old) => {
      const own = feet.get(id);
      return shared ? typical : own ? [own.x, own.y] : old;
    }),
  );
}
