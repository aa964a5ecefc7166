/** What shares the stage with the character: its effects, and its opponent. */

import type { Point, Rect } from '../../../shared/base/geometry.ts';
import type { Player } from '../../../shared/runtime/index.ts';
import { spawnsOf } from '../../core/playback/effects.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { sparring } from '../../core/playback/sparring.ts';
import { standingAt } from '../../core/playback/standing.ts';

/** An area from a pivot, once that is flipped and put at a place. */
export function areaAt(area: Rect, place: Point, { flipX, flipY }: Partial<Pick<Player, 'flipX' | 'flipY'>>): Rect {
  const { x, y, width, height } = area;
  return { x: place.x + (flipX ? -x - width : x), y: place.y + (flipY ? -y - height : y), width, height };
}

/** Where they are in the first cycle, for the camera to take in. */
export function bystanderAreas(): Rect[] {
  const { staged } = playhead;
  if (!staged) return [];
  const { player } = staged;
  const areas = spawnsOf(staged).map(({ frame, x, y, flipX, preview }) => {
    const feet = standingAt(player, player.timeline.showingStart(0, frame) || 0);
    return areaAt(preview.bounds, { x: feet.x + x, y: feet.y + y }, { flipX });
  });
  const { bout, previews = [] } = sparring() ?? {};
  if (!bout) return areas;
  return [...areas, ...previews.map(({ bounds }) => areaAt(bounds, bout.fighters.position, bout.fighters.stance))];
}

/** Empty if there are none. It changes when one comes, goes, is replaced or is mirrored, but not when it moves. */
export function bystanderIds(): string {
  const effects = playhead.staged ? spawnsOf(playhead.staged).map(({ animation }) => animation.id) : [];
  const { stance, mirror } = sparring() ?? {};
  return [...effects, ...(stance ? [stance.id, mirror?.x, mirror?.y] : [])].join();
}
