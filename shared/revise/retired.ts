/** A retired sprite is not a cell of the slicing, so it moves with the live sprite that covers most of it. */

import { overlapArea } from '../base/geometry.ts';
import type { Image } from '../image/image.ts';
import type { Sprite } from '../project/schema.ts';
import { describeCutout } from '../slice/sprites/apply-slicing.ts';
import { type Cutout, inkRect, rectKey } from '../slice/sprites/cutout.ts';
import { clipTo } from './recut.ts';
import type { Match } from './revision.ts';

export interface Followed {
  sprite: Sprite;
  match: Match;
}

/** Matches a retired sprite, and appends its new cutout to `cutouts`. */
export function followRetired(sprite: Sprite, live: Followed[], cutouts: Cutout[], images: Image[]): Match {
  const missing: Match = { spriteId: sprite.id, status: 'missing', certain: false, alternatives: [] };
  let covering: Followed | undefined;
  let most = 0;
  for (const other of live) {
    const shared = other.sprite.image === sprite.image ? overlapArea(inkRect(sprite), other.sprite) : 0;
    if (shared > most) [covering, most] = [other, shared];
  }
  let [image, x, y] = [sprite.image, sprite.x, sprite.y];
  if (covering) {
    const { cutout, shift = [0, 0] } = covering.match;
    if (cutout === undefined) return missing;
    image = cutouts[cutout].image;
    x += cutouts[cutout].x + shift[0] - covering.sprite.x;
    y += cutouts[cutout].y + shift[1] - covering.sprite.y;
  }
  const area = images[image] && clipTo(images[image], { ...sprite, x, y });
  if (!area) return missing;
  const cutout = { ...describeCutout(images[image], area), image, retired: true };
  if (cutout.ink[2] === 0 && sprite.ink[2] > 0) return missing;

  const isSameDrawing = cutout.hash === sprite.hash;
  const hasStayed = image === sprite.image && rectKey(area) === rectKey(sprite);
  const unmoved = isSameDrawing && cutout.ink.join() === sprite.ink.join() ? 'same' : 'changed';
  return {
    spriteId: sprite.id,
    status: hasStayed ? unmoved : isSameDrawing ? 'moved' : 'changed',
    cutout: cutouts.push(cutout) - 1,
    ...((x !== area.x || y !== area.y) && { shift: [x - area.x, y - area.y] }),
    certain: isSameDrawing || (hasStayed && covering?.match.certain !== false),
    alternatives: [],
  };
}
