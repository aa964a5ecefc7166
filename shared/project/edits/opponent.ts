/** Edits of a set's opponent. */

import { opponentAt, setOfOpponent } from '../opponent.ts';
import { animationsOf, getById, posesOf } from '../queries.ts';
import type { AnimationSet, Opponent, Project } from '../schema.ts';
import { checkedPosition } from './poses.ts';
import { renameSkin } from './skins.ts';

/** Puts an animation of the set `homeId` opposite a set. One from another set than before keeps only the place. */
export function setOpponent(project: Project, set: AnimationSet, homeId: string, animation: string): void {
  const { opponent } = set;
  if (opponent && setOfOpponent(project, set, opponent).id === homeId) opponent.animation = animation;
  else {
    const { position = [0, 0], attackBox } = opponent ?? {};
    const home = homeId === set.id ? {} : { set: homeId };
    set.opponent = { ...home, animation, position, ...(attackBox && { attackBox }), hidden: false };
  }
}

export function moveOpponent(opponent: Opponent, position: [number, number]): void {
  Object.assign(opponent, opponentAt(opponent, checkedPosition('A position', position)));
}

type Choice = 'facing' | 'skin' | 'reaction' | 'attackBox' | 'targetBox';

/** Undefined goes back to the default. */
export function chooseForOpponent<Name extends Choice>(opponent: Opponent, name: Name, value: Opponent[Name]): void {
  if (value === undefined) delete opponent[name];
  else opponent[name] = value;
}

/** Call it after renaming a box in some animation. An opponent follows once no animation of that side has the old name. */
export function followRenamedBox(project: Project, from: string, to: string): void {
  const hasRenamed = (side: AnimationSet) => {
    const boxes = animationsOf(project, side)
      .flatMap(posesOf)
      .flatMap((pose) => pose.boxes.map(({ name }) => name));
    return !boxes.includes(from) && boxes.includes(to);
  };
  for (const set of project.sets) {
    const { opponent } = set;
    if (opponent?.attackBox === from && hasRenamed(set)) opponent.attackBox = to;
    if (opponent?.targetBox === from && hasRenamed(setOfOpponent(project, set, opponent))) opponent.targetBox = to;
  }
}

/** As `renameSkin`, and opponents that wear it keep it. */
export function renameWornSkin(project: Project, homeId: string, skinId: string, typed: string): void {
  const home = getById(project.sets, homeId);
  const skin = getById(home.skins, skinId);
  const from = skin.name;
  renameSkin(home, skinId, typed);
  for (const set of project.sets) {
    const { opponent } = set;
    if (opponent?.skin === from && setOfOpponent(project, set, opponent).id === homeId) opponent.skin = skin.name;
  }
}
