/** Compares the sprites that a project stores for a source with the art that is on the disk. */
import { isEqual } from '../base/equality.ts';
import { indicesBy } from '../base/groups.ts';
import { checkSpriteArea } from '../image/size-limits.ts';
import type { Art } from '../import/formats/art.ts';
import { fileNameOf } from '../project/queries.ts';
import { isGrid, type Slicing, type Source, type Sprite } from '../project/schema.ts';
import { type Drawings, registerCharacter } from '../slice/register/register.ts';
import { type Cutout, rectKey, type Shift, shiftedPivot, shiftInPlace } from '../slice/sprites/cutout.ts';
import { type CutOptions, interpret } from './interpret.ts';
import type { Drawing } from './match/drawing.ts';
import { hasSlid, isRearranged, isRedrawn, isUntouched, pairInPlace } from './match/in-place.ts';
import { doubtWeakPairs, matchDrawings } from './match/match.ts';
import type { Pairing } from './match/pairing.ts';
import { measureShift, usualShift } from './match/shifts.ts';
import { followRetired } from './retired.ts';
import type { Match, Revision } from './revision.ts';

const MOST_ALTERNATIVES = 4;

export interface CompareOptions extends CutOptions {
  /** The sprites that frames show. Left out, all count as shown. */
  usedIds?: string[];
}

export function compareArt(stored: Source, art: Art, options: CompareOptions = {}): Revision {
  checkSpriteArea(fileNameOf(stored), stored.sprites);
  const { images, animated } = art;
  const size: [number, number] = [images[0].width, images[0].height];
  const { source, scale, old, slicing, drawings, bare } = interpret(stored, art, options);
  const live = source.sprites.filter(({ retired }) => !retired);
  options.onProgress?.(0.6);

  const keepsLayout =
    size.join() === source.size.join() &&
    (animated ? !source.slicing && drawings.length === old.length : isEqual(slicing, source.slicing));
  const { pairing, shiftOf, isRepaint } = pairDrawings(old, bare, slicing, keepsLayout);
  options.onProgress?.(0.9);

  const cutouts = drawings.map(cutoutOf);
  const alternativesOf = alternativeFinder(pairing);
  const followed = live.map((sprite, from) => {
    const to = pairing.successors[from];
    const shift = to === undefined ? undefined : shiftOf(old[from], pairing.next[to]);
    const match: Match = {
      spriteId: sprite.id,
      status: statusOf(old[from], drawings[to ?? -1], isRepaint),
      ...(to !== undefined && { cutout: to }),
      ...(shift?.some(Boolean) && { shift }),
      certain: pairing.certain.has(from),
      alternatives: alternativesOf(from),
    };
    return { sprite, match };
  });
  const liveMatches = new Map(followed.map(({ sprite, match }) => [sprite, match]));
  const matches = source.sprites.map(
    (sprite) => liveMatches.get(sprite) ?? followRetired(sprite, followed, cutouts, images),
  );

  const used = options.usedIds && new Set(options.usedIds);
  const needsReview =
    !isRepaint || scale !== 1 || matches.some(({ spriteId, certain }) => !certain && (used?.has(spriteId) ?? true));
  const added = pairing.unpairedNext();
  const pivots = added.length > 0 && pivotsAmong(followed, { name: '', images, cutouts, slicing });
  options.onProgress?.(1);
  return {
    needsReview,
    size,
    ...(scale !== 1 && { scale }),
    ...(slicing && { slicing }),
    ...(needsReview && art.followedKey && { key: art.followedKey }),
    cutouts,
    ...(animated && { animated }),
    matches,
    added,
    ...(pivots && { pivots }),
  };
}

/**
 * Puts new drawings in register with the matched ones, for those that have no cell in common with any. In a grid all do.
 * Where every sprite was left at the default, so is a new one.
 */
function pivotsAmong(followed: { sprite: Sprite; match: Match }[], drawings: Drawings): Revision['pivots'] {
  if (isGrid(drawings.slicing) || followed.every(({ sprite }) => !sprite.pivot && !sprite.autoPivot)) return undefined;
  const kept = new Map(
    followed.map(({ sprite, match }) => [match.cutout, shiftedPivot(sprite, match.shift ?? [0, 0])]),
  );
  return registerCharacter([{ ...drawings, pivots: drawings.cutouts.map((_, index) => kept.get(index)) }])[0];
}

interface Outcome {
  pairing: Pairing;
  shiftOf(old: Drawing, next: Drawing): Shift;
  isRepaint: boolean;
}

/** Pairs drawings by position if there is no sign that they moved, and otherwise by content. */
function pairDrawings(old: Drawing[], next: Drawing[], slicing: Slicing | undefined, keepsLayout: boolean): Outcome {
  const inPlace = pairInPlace(old, next, slicing);
  const repaint = { pairing: inPlace, shiftOf: shiftInPlace, isRepaint: true };
  const hasStayed = (drawing: Drawing, from: number) =>
    !inPlace.isUnpairedOld(from) && isUntouched(drawing, next[inPlace.successors[from] ?? -1]);
  // The frames of an animated file share one canvas, so art that shifted in all of them counts as a repaint.
  const mayBeRepaint = keepsLayout && (slicing ? !hasSlid(inPlace) : inPlace.unpairedOld().length === 0);
  if (mayBeRepaint && old.every(hasStayed)) return repaint;

  const matching = matchDrawings(old, next, { mayShare: slicing !== undefined });
  const { pairing, measure } = matching;
  if (mayBeRepaint && !isRearranged(inPlace, matching) && !isRedrawn(inPlace)) {
    for (const from of inPlace.unpairedOld()) inPlace.likely.set(from, pairing.likely.get(from) ?? []);
    return repaint;
  }
  doubtWeakPairs(pairing);
  const usual = usualShift(pairing.pairs().map(([from, to]) => [old[from], next[to]]));
  return { pairing, shiftOf: (a, b) => measureShift(a, b, usual, measure), isRepaint: false };
}

function statusOf(old: Drawing, next: Drawing | undefined, isRepaint: boolean): Match['status'] {
  if (!next) return 'missing';
  if (isUntouched(old, next) && rectKey(old) === rectKey(next)) return 'same';
  return old.hash === next.hash && !isRepaint ? 'moved' : 'changed';
}

/** Identical drawings first, then those that look alike. */
function alternativeFinder({ old, next, successors, likely }: Pairing): (from: number) => number[] {
  const copies = indicesBy(next, ({ hash }) => hash);
  return (from) => {
    const identical = copies.get(old[from].hash)?.slice(0, MOST_ALTERNATIVES + 1) ?? [];
    const others = [...new Set([...identical, ...(likely.get(from) ?? [])])];
    return others.filter((to) => to !== successors[from]).slice(0, MOST_ALTERNATIVES);
  };
}

function cutoutOf({ image, x, y, width, height, ink, hash, signature }: Drawing): Cutout {
  return { image, x, y, width, height, ink, hash, signature };
}
