/** Lands each blow once. A blow is an unbroken run of frames that have the attack box, however many boxes each has. */

import type { Rect } from '../../../../shared/base/geometry.ts';
import { attackBoxOf, boxNamesOf } from '../../../../shared/project/opponent.ts';
import { findById } from '../../../../shared/project/queries.ts';
import type { Animation } from '../../../../shared/project/schema.ts';
import { type Box, overlap } from '../../../../shared/runtime/index.ts';
import type { Character } from './character.ts';
import type { Dummy } from './dummy.ts';

export interface HitEvent {
  type: 'hit';
  animation: string;
  frame: number;
  /** Of the box that struck. */
  values: Box['values'];
  /** Where the boxes met, in pixels of art. */
  area: Rect;
}

/** A box that the character has while standing is its body, whatever its name, unless it was chosen. */
function attackBoxIn({ entry, entries, controls }: Character): string | undefined {
  const name = attackBoxOf(controls, entry.animation);
  const standing = findById(entries, controls.standing)?.animation;
  return name && !controls.attackBox && standing && boxNamesOf(standing).includes(name) ? undefined : name;
}

const strikesThroughout = ({ frames }: Animation, name: string) =>
  frames.every(({ poses }) => poses.some(({ boxes }) => boxes.some((box) => box.name === name)));

export class Blows {
  /** The blow that has landed, until it is over. */
  #landed: { move: Character['move']; cycle: number } | undefined;

  /** Call it at least once for each frame that shows. */
  check(character: Character, dummy: Dummy): HitEvent | undefined {
    const { player, pivot, move } = character;
    const { cycle, animation, frame } = player;
    const name = attackBoxIn(character);
    if (!name || !player.visible || player.boxCount(name) === 0) {
      this.#landed = undefined;
      return undefined;
    }
    // A loop that never lowers its box, such as a spin, strikes once in each cycle.
    const isNextCycle = cycle > (this.#landed?.cycle ?? 0) && strikesThroughout(character.entry.animation, name);
    if (this.#landed && this.#landed.move === move && !isNextCycle) return undefined;
    this.#landed = undefined;

    const { scale } = player.set;
    const { target, place } = dummy;
    const [ax, ay, bx, by] = [pivot.x, pivot.y, place.x, place.y].map((length) => length * scale);
    const met = {} as Box;
    if (!target.box || !overlap(player, name, ax, ay, target.player, target.box, bx, by, met)) return undefined;
    this.#landed = { move, cycle };
    const area = { x: met.x / scale, y: met.y / scale, width: met.width / scale, height: met.height / scale };
    return { type: 'hit', animation, frame, values: met.values, area };
  }
}
