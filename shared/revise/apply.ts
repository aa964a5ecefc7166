/** Accepting a revision: an edit that moves the project on to the new art, and keeps the work on its drawings. */

import { UserError } from '../base/errors.ts';
import { majorityOf } from '../base/groups.ts';
import { copyOf } from '../project/edits/lists.ts';
import { detachMissingSprites } from '../project/edits/playtest.ts';
import { spriteIdMaker } from '../project/names.ts';
import { getById, pivotOf, posesOf, spriteIdsIn } from '../project/queries.ts';
import type { Project, Sprite } from '../project/schema.ts';
import { assignIfChanged, type Shift, shiftedPivot, shiftShapes, spriteFrom } from '../slice/sprites/cutout.ts';
import { followFile } from './follow/file.ts';
import { estimateShift, usualShift } from './match/shifts.ts';
import type { Choice, Revision } from './revision.ts';

interface Succession {
  sprite: Sprite;
  cutout: number;
  shift: Shift;
}

/**
 * `choices` overrule the matches. Two sprites may be given one cutout: the second then stays, retired, for the frames
 * that show it. Throws a `UserError` if the source's sprites are no longer those that were compared.
 */
export function applyRevision(project: Project, sourceId: string, revision: Revision, choices: Choice[] = []): void {
  const source = getById(project.sources, sourceId);
  const old = copyOf(source.sprites);
  const successions = settle(old, revision, choices);
  const sprites = makeSprites(project, revision, successions);

  const imageMoves = new Map<number, number>();
  for (const { sprite, cutout } of successions) {
    if (!sprite.retired && revision.animated) imageMoves.set(sprite.image, revision.cutouts[cutout].image);
  }
  assignIfChanged(source, 'size', [...revision.size]);
  assignIfChanged(source, 'slicing', revision.slicing && copyOf(revision.slicing));
  assignIfChanged(source, 'sprites', sprites);
  detachMissingSprites(project);

  const shifts = new Map<string | undefined, Shift>(successions.map(({ sprite, shift }) => [sprite.id, shift]));
  for (const pose of project.animations.flatMap(posesOf)) shiftShapes(pose, shifts.get(pose.sprite));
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
}

/** The sprites that have a successor, with the artist's choices first, so that they win a cutout. */
function settle(old: Sprite[], { matches, cutouts }: Revision, choices: Choice[]): Succession[] {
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
  const successions = old.flatMap((sprite, index): Succession[] => {
    const match = matches[index];
    const cutout = chosen.has(sprite.id) ? chosen.get(sprite.id) : match.cutout;
    if (cutout === null || cutout === undefined) return [];
    const shift = cutout === match.cutout ? (match.shift ?? [0, 0]) : estimateShift(sprite, cutouts[cutout], usual);
    return [{ sprite, cutout, shift }];
  });
  const rank = ({ sprite }: Succession) => (sprite.retired ? 2 : chosen.has(sprite.id) ? 0 : 1);
  return successions.sort((a, b) => rank(a) - rank(b));
}

/** A sprite for each cutout, in order, and then the retired ones. */
function makeSprites(project: Project, revision: Revision, successions: Succession[]): Sprite[] {
  const { cutouts, animated, slicing } = revision;
  const used = spriteIdsIn(project.animations);
  const heirs = new Map<number, Sprite>();
  const sharers: Sprite[] = [];
  for (const { sprite, cutout, shift } of successions) {
    const heir = spriteFrom(sprite.id, cutouts[cutout], shiftedPivot(sprite, shift));
    // A pivot that the file spells out stays so, even where it is the default.
    if (sprite.pivot && sprite.pivot.join() === pivotOf(heir).join()) heir.pivot = sprite.pivot;
    if (!heirs.has(cutout)) heirs.set(cutout, heir);
    else if (used.has(sprite.id)) sharers.push({ ...heir, retired: true });
  }

  // In cells that hold their drawings in register, a new drawing stands where most of the others do.
  const isInRegister = slicing?.by !== 'islands' && slicing?.by !== 'hand';
  const placed = [...heirs.values()].filter(({ retired }) => !retired);
  const commonSize = majorityOf(placed.map(({ width, height }) => [width, height]));
  const commonPivot = isInRegister ? majorityOf(placed.map(pivotOf)) : undefined;
  const nextId = spriteIdMaker(project);
  const sprites = cutouts.flatMap((cutout, index) => {
    const heir = heirs.get(index);
    if (heir || cutout.retired) return heir ?? [];
    const fits = commonSize?.join() === [cutout.width, cutout.height].join();
    const pivot = animated?.frames[cutout.image].pivot ?? (fits ? commonPivot : undefined);
    return spriteFrom(nextId(), cutout, pivot && [...pivot]);
  });
  return [...sprites, ...sharers];
}
