/** The current set's opponent on the stage, and the bout of the current animation against it. */

import { shallow } from 'zustand/shallow';
import type { Point } from '../../../shared/base/geometry.ts';
import { effectIdsIn } from '../../../shared/project/effects.ts';
import { stepOf } from '../../../shared/project/facings.ts';
import {
  attackBoxOf,
  boxNamesOf,
  reactionsOf,
  setOfOpponent,
  targetBoxOf,
  turnOf,
} from '../../../shared/project/opponent.ts';
import { animationsOf, findById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Opponent, Project } from '../../../shared/project/schema.ts';
import { type Facing, Player } from '../../../shared/runtime/index.ts';
import { useArt } from '../art/art.ts';
import { editor } from '../document/editor.ts';
import { Bout, type Figure } from './bout.ts';
import { setOnStage } from './dress.ts';
import { playhead, type StagedAnimation } from './playhead.ts';
import { type Preview, previewInSkin } from './preview.ts';
import { standingAt } from './standing.ts';

export interface Sparring {
  opponent: Opponent;
  /** The set that dresses the opponent. */
  home: AnimationSet;
  stance: Animation;
  bout: Bout;
  /** Whether the current animation has the box that strikes. */
  strikes: boolean;
  /** The opponent's stance, and then the sections of its reaction. */
  previews: Preview[];
  /** 1 or -1 for each axis. The opponent goes round with a character that is flipped, or faces left. */
  mirror: Point;
}

function turned({ set }: Preview, facing: Facing | number | undefined, flipX: boolean, flipY: boolean): Player {
  const player = Object.assign(new Player(set), { flipX, flipY });
  if (facing !== undefined) player.face(facing);
  return player;
}

function spar(project: Project, set: AnimationSet, opponent: Opponent, staged: StagedAnimation): Sparring | undefined {
  const home = setOfOpponent(project, set, opponent);
  const skin = home.skins.find(({ name }) => name === opponent.skin);
  const stance = findById(project.animations, opponent.animation);
  const acts = [stance, ...reactionsOf(project, home, opponent)];
  const previews = acts.flatMap((animation) => previewInSkin(project, animation, home, skin) ?? []);
  if (!stance?.frames.length || effectIdsIn(animationsOf(project, set)).has(staged.animation.id)) return undefined;

  const { facing, flipX, flipY } = staged.player;
  const isMirrored = flipX !== (facing !== undefined && stepOf(facing)[0] < 0);
  const mirror = { x: isMirrored ? -1 : 1, y: flipY ? -1 : 1 };
  const turn = turnOf(project, set, opponent);
  const playerOf = (preview: Preview) => turned(preview, turn.facing, turn.flipX !== isMirrored, flipY);
  const attackBox = attackBoxOf(opponent, staged.animation);
  const bout = new Bout({
    attacker: turned(staged.preview, facing, flipX, flipY),
    attackBox,
    stance: playerOf(previews[0]),
    reactions: previews.slice(1).map(playerOf),
    targetBox: targetBoxOf(opponent, stance),
    position: { x: opponent.position[0] * mirror.x, y: opponent.position[1] * mirror.y },
  });
  const strikes = boxNamesOf(staged.animation).some((name) => name === attackBox);
  return { opponent, home, stance, bout, strikes, previews, mirror };
}

let last: { inputs: unknown[]; sparring?: Sparring } = { inputs: [] };

/** Undefined while no opponent is on the stage, as when an effect is being edited. */
export function sparring(): Sparring | undefined {
  const [{ project }, set, { staged }] = [editor(), setOnStage(), playhead];
  if (!set?.opponent || set.opponent.hidden || !staged) return undefined;
  const { facing, flipX, flipY } = staged.player;
  const inputs = [project, set, useArt.getState(), staged.preview, facing, flipX, flipY];
  if (!shallow(inputs, last.inputs)) last = { inputs, sparring: spar(project, set, set.opponent, staged) };
  return last.sparring;
}

/** The time within the bout at the playhead, and where in the world that bout began. Each cycle is a bout of its own. */
export function boutAtPlayhead({ bout }: Sparring): { ticks: number; origin: Point } {
  const { attacker } = bout.fighters;
  const { timeline } = attacker;
  const cycle = timeline.cycleAt(playhead.position);
  const opening = timeline.alternates ? 2 * Math.floor(cycle / 2) : cycle;
  const ticks = Math.max(0, playhead.clock - timeline.cycleEnd(opening) + timeline.cycleEnd(0));
  const [now, within] = [standingAt(attacker, playhead.clock), standingAt(attacker, ticks)];
  return { ticks, origin: { x: now.x - within.x, y: now.y - within.y } };
}

/** The opponent at the playhead. While nothing strikes at it, its animation runs on from one cycle to the next. */
export function opponentOnStage(current: Sparring): Figure & { preview: Preview } {
  const { bout, strikes, previews } = current;
  const { ticks, origin } = boutAtPlayhead(current);
  const { player, place } = bout.opponentAt(ticks);
  if (!strikes) bout.opponentAt(playhead.clock);
  const preview = previews[bout.fighters.reactions.indexOf(player) + 1];
  return { player, preview, place: { x: origin.x + place.x, y: origin.y + place.y } };
}

/** When the opponent has recovered from the last bout of an animation that ends, in ticks. */
export function endOfReaction({ player }: StagedAnimation): number {
  const { length = 0, recovery = 0 } = sparring()?.bout ?? {};
  return player.timeline.duration - length + recovery;
}
