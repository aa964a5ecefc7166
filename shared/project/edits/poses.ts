/** Edits of what a frame draws and where: its sprite, pivot, offset and flips. */
import { getById, pivotOf, pivotOfPose, spritesById } from '../queries.ts';
import { type Pose, type Project, positionSchema, type Sprite } from '../schema.ts';
import { checked, roundCoordinate } from './checks.ts';
import { forgetDismissal } from './dismissed.ts';

export type Pair = [number, number];

export const checkedPosition = (subject: string, pair: Pair) =>
  checked(subject, positionSchema, pair.map(roundCoordinate));

/** A pivot belongs to its sprite, so this changes every frame that shows it. Boxes and points stay on the drawing. */
export function setPivots(
  project: Project,
  spriteIds: Iterable<string>,
  pivotFor: (sprite: Sprite, old: Pair) => Pair,
): void {
  const located = spritesById(project);
  for (const id of new Set(spriteIds)) {
    const source = located.get(id)?.source;
    if (!source) continue;
    const sprite = getById(getById(project.sources, source.id).sprites, id);
    const pivot = checkedPosition('A pivot', pivotFor(sprite, [...pivotOf(sprite)]));
    const standard = pivotOf({ width: sprite.width, height: sprite.height });
    if (pivot[0] === standard[0] && pivot[1] === standard[1]) delete sprite.pivot;
    else sprite.pivot = pivot;
    delete sprite.autoPivot;
  }
}

export function setOffsets(poses: Pose[], offsetFor: (old: Pair) => Pair): void {
  for (const pose of poses) pose.offset = checkedPosition('An offset', offsetFor([...pose.offset]));
}

/** Mirrors the drawing, its boxes and its points about the pivot, which needs the offset to be mirrored too. */
export function setFlips(poses: Pose[], axis: 'flipX' | 'flipY', flipped: boolean): void {
  for (const pose of poses) {
    if (pose[axis] === flipped) continue;
    const along = axis === 'flipX' ? 0 : 1;
    pose[axis] = flipped;
    pose.offset[along] = 0 - pose.offset[along];
  }
}

/** Gives a pose another drawing. Its boxes and points stay where they were from the pivot. */
export function replaceSprite(project: Project, pose: Pose, spriteId: string): void {
  const before = pivotOfPose(project, pose);
  if (pose.sprite !== spriteId) for (const word of ['jump', 'seam', 'cut']) forgetDismissal(pose, word);
  pose.sprite = spriteId;
  const after = pivotOfPose(project, pose);
  for (const shape of [...pose.boxes, ...pose.points]) {
    [shape.x, shape.y] = checkedPosition('A box or point', [
      shape.x + after[0] - before[0],
      shape.y + after[1] - before[1],
    ]);
  }
}
