/** The edit that accepts a revision: it moves the project to the new art, and keeps the work done on each drawing. */

import { isEqual } from '../base/equality.ts';
import { UserError } from '../base/errors.ts';
import { statedOf } from '../import/add-art.ts';
import { copyOf } from '../project/edits/lists.ts';
import { doubtMapOrders } from '../project/edits/maps.ts';
import { followPartCells } from '../project/edits/part-sheets.ts';
import { scaleLengths } from '../project/edits/rescale.ts';
import { doubtSkinOrders } from '../project/edits/skins.ts';
import { forgetMissingSprites, relinkSource } from '../project/edits/sources.ts';
import { newId } from '../project/ids.ts';
import { filesOf, getById, pivotOf, posesOf, usedSpriteIds } from '../project/queries.ts';
import type { Project, Sprite } from '../project/schema.ts';
import { assignIfChanged, type Shift, shiftedPivot, shiftShapes, spriteFrom } from '../slice/sprites/cutout.ts';
import { newSpriteMaker } from '../slice/sprites/new-sprites.ts';
import { followFile } from './follow/file.ts';
import { followStated, type Restatement, restatedPivot } from './follow/stated.ts';
import { estimateShift, usualShift } from './match/shifts.ts';
import type { Choice, Revision } from './revision.ts';
import { scaledSprite } from './scale.ts';

interface Assignment {
  sprite: Sprite;
  cutout: number;
  shift: Shift;
}

/**
 * `choices` override the matches. If two sprites get the same cutout, the second is kept as a retired sprite for the
 * frames that show it. Throws a `UserError` if the source's sprites have changed since they were compared.
 */
export function applyRevision(project: Project, sourceId: string, revision: Revision, choices: Choice[] = []): void {
  const source = getById(project.sources, sourceId);
  const { scale } = revision;
  const before = copyOf(source);
  const old = before.sprites.map((sprite) => (scale ? scaledSprite(sprite, scale) : sprite));
  const assignments = assignCutouts(old, revision, choices);
  if (scale) scaleLengths(project, source, scale);
  const sprites = makeSprites(project, revision, assignments);

  const imageMoves = new Map<number, number>();
  for (const { sprite, cutout } of assignments) {
    if (!sprite.retired && revision.animated) imageMoves.set(sprite.image, revision.cutouts[cutout].image);
  }
  assignIfChanged(source, 'size', [...revision.size]);
  assignIfChanged(source, 'slicing', revision.slicing && copyOf(revision.slicing));
  if (revision.key) assignIfChanged(source, 'key', copyOf(revision.key));
  assignIfChanged(source, 'sprites', sprites);
  followPartCells(project, before, source, scale);
  const isReordered = assignments.some(({ sprite, cutout }) => !sprite.retired && sprite !== old[cutout]);
  if (revision.needsReview && isReordered) doubtSkinOrders(project, sourceId);
  const hasMoved = ({ sprite, cutout }: Assignment) =>
    (['image', 'x', 'y'] as const).some((field) => sprite[field] !== revision.cutouts[cutout][field]);
  if (revision.needsReview && assignments.some(hasMoved)) doubtMapOrders(project, sourceId);
  const [path, ...sequence] = revision.animated?.files ?? [];
  // A link to a single file would be read as a sheet, so a sequence that has shrunk to one keeps its list.
  if (sequence.length > 0 && !isEqual([path, ...sequence], filesOf(source)))
    relinkSource(project, sourceId, { path, sequence });

  const shifts = new Map<string | undefined, Shift>(assignments.map(({ sprite, shift }) => [sprite.id, shift]));
  for (const pose of project.animations.flatMap(posesOf)) shiftShapes(pose, shifts.get(pose.sprite));
  followStated(project, sourceId, restatements(assignments, revision));
  const lost = new Map(old.filter(({ id }) => !shifts.has(id)).map((sprite) => [sprite.id, sprite]));
  followFile(project, source, { animated: revision.animated, sprites, imageMoves, lost });

  for (const pose of project.animations.flatMap(posesOf)) {
    const sprite = lost.get(pose.sprite ?? '');
    if (!sprite) continue;
    // An empty frame's pivot is at 0, 0, and its boxes and points must stay where they were from the pivot.
    const [x, y] = pivotOf(sprite);
    shiftShapes(pose, [-x, -y]);
    delete pose.sprite;
  }
  forgetMissingSprites(project);
}

/**
 * Gives each sprite its cutout, if it has one. The artist's choices are sorted first, so that they win a shared cutout.
 */
function assignCutouts(old: Sprite[], { matches, cutouts }: Revision, choices: Choice[]): Assignment[] {
  if (old.length !== matches.length || old.some(({ id }, index) => id !== matches[index].spriteId)) {
    throw new UserError('The sprites have changed since the art was compared. Review the art again.');
  }
  for (const { spriteId, cutout } of choices) {
    getById(old, spriteId);
    if (cutout !== null && !cutouts[cutout]) throw new UserError(`The new art has no sprite number ${cutout + 1}.`);
  }
  const chosen = new Map(choices.map(({ spriteId, cutout }) => [spriteId, cutout]));
  const usual = usualShift(
    matches.flatMap(({ cutout }, index) => (cutout === undefined ? [] : [[old[index], cutouts[cutout]]])),
  );
  const assignments = old.flatMap((sprite, index): Assignment[] => {
    const match = matches[index];
    const cutout = chosen.has(sprite.id) ? chosen.get(sprite.id) : match.cutout;
    if (cutout === null || cutout === undefined) return [];
    const shift = cutout === match.cutout ? (match.shift ?? [0, 0]) : estimateShift(sprite, cutouts[cutout], usual);
    return [{ sprite, cutout, shift }];
  });
  const rank = ({ sprite }: Assignment) => (sprite.retired ? 2 : chosen.has(sprite.id) ? 0 : 1);
  return assignments.sort((a, b) => rank(a) - rank(b));
}

/** By sprite id, for each sprite of which the file now states something else. */
function restatements(assignments: Assignment[], { animated, cutouts }: Revision): Map<string, Restatement> {
  const restated = new Map<string, Restatement>();
  for (const { sprite, cutout, shift } of assignments) {
    if (!animated || !sprite.stated) continue;
    const [before, after] = [copyOf(sprite.stated), statedOf(animated.frames[cutouts[cutout].image])];
    shiftShapes(before, shift);
    if (!isEqual(before, after))
      restated.set(sprite.id, { ...(!sprite.retired && { image: sprite.image }), before, after });
  }
  return restated;
}

/** A sprite for each cutout, in order, and then the retired ones. */
function makeSprites(project: Project, revision: Revision, assignments: Assignment[]): Sprite[] {
  const { cutouts, animated, slicing } = revision;
  const used = usedSpriteIds(project);
  const withStated = (sprite: Sprite): Sprite =>
    animated ? { ...sprite, stated: statedOf(animated.frames[sprite.image]) } : sprite;
  const successors = new Map<number, Sprite>();
  const duplicates: Sprite[] = [];
  for (const { sprite, cutout, shift } of assignments) {
    const spriteWith = (pivot?: [number, number], isAuto?: boolean) =>
      withStated(spriteFrom(sprite.id, cutouts[cutout], pivot, isAuto));
    const restated = restatedPivot(sprite, spriteWith());
    const successor = restated ? spriteWith(restated) : spriteWith(shiftedPivot(sprite, shift), sprite.autoPivot);
    // A pivot that the project states is kept, even if it equals the default.
    if (sprite.pivot && sprite.pivot.join() === pivotOf(successor).join()) successor.pivot = sprite.pivot;
    if (!successors.has(cutout)) successors.set(cutout, successor);
    else if (used.has(sprite.id)) duplicates.push({ ...successor, retired: true });
  }

  const settled = cutouts.map((_, index) => successors.get(index));
  const newSprite = newSpriteMaker(settled, slicing, revision.pivots);
  const sprites = cutouts.flatMap((cutout, index) => {
    if (settled[index] || cutout.retired) return settled[index] ?? [];
    const stated = animated?.frames[cutout.image].pivot;
    return withStated(stated ? spriteFrom(newId(), cutout, stated) : newSprite(newId(), cutout, index));
  });
  return [...sprites, ...duplicates];
}
