/** Lists a project: each set with its animations, parts, skins and sheets, and then whatever no set uses. */

import { shallow } from 'zustand/shallow';
import { listed } from '../../../../shared/base/wording.ts';
import { findById, hungSpriteIds, spriteIdsIn } from '../../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project, Source } from '../../../../shared/project/schema.ts';
import { editor } from '../../../core/document/editor.ts';
import { memoizeLast } from './memoize.ts';
import type { Row, SetRow } from './rows.ts';
import {
  groupOf,
  howItPlays,
  listSet,
  listSheets,
  looseAnimation,
  type SetFacts,
  type SheetList,
  spriteCount,
} from './set-rows.ts';

const areSame = <Item>(these: Item[], those: Item[]) =>
  these.length === those.length && these.every((item, at) => item === those[at]);

const areAlike = (a: SetFacts, b: SetFacts) =>
  a.isAlone === b.isAlone &&
  a.sheets === b.sheets &&
  areSame(a.animations, b.animations) &&
  areSame(a.sharedWith, b.sharedWith) &&
  areSame(a.hungSprites, b.hungSprites);

const listedSets = new WeakMap<AnimationSet, { facts: SetFacts; rows: [SetRow, ...Row[]] }>();

/** A set keeps its rows until their facts change, so an edit lists only the sets that it touched. */
function rowsOfSet(facts: SetFacts): [SetRow, ...Row[]] {
  const known = listedSets.get(facts.set);
  if (known && areAlike(known.facts, facts)) return known.rows;
  const rows = listSet(facts);
  listedSets.set(facts.set, { facts, rows });
  return rows;
}

/** The ids of the animations that are in a set, and the `sharedWith` of each set that shares any. */
const homesOf = memoizeLast((sets: AnimationSet[]) => {
  const homes = new Map<string, AnimationSet[]>();
  const sharers = new Set<AnimationSet>();
  for (const set of sets) {
    for (const { animation } of set.entries) {
      const others = homes.get(animation);
      if (others) sharers.add(others[0]).add(set);
      homes.set(animation, others?.concat(set) ?? [set]);
    }
  }
  const sharedWith = (set: AnimationSet) =>
    set.entries.map(({ animation }) =>
      listed((homes.get(animation) ?? []).filter((other) => other !== set).map(({ name }) => name)),
    );
  return { listed: homes, sharing: new Map([...sharers].map((set) => [set, sharedWith(set)])) };
});

function listProject(project: Project, sheets: SheetList): Row[] {
  const { sets, animations } = project;
  const homes = homesOf(sets);
  const rows: Row[] = [];
  const usedSheets = new Set<string>();
  for (const set of sets) {
    const own = rowsOfSet({
      set,
      isAlone: sets.length === 1,
      sheets,
      animations: set.entries.map(({ animation }) => findById(animations, animation)),
      sharedWith: homes.sharing.get(set) ?? [],
      hungSprites: hungSpriteIds(project, set),
    });
    for (const row of own) rows.push(row);
    for (const id of own[0].sourceIds) usedSheets.add(id);
  }
  const unlisted = animations.filter(({ id }) => !homes.listed.has(id)).map((each) => looseAnimation(each, sheets));
  const unused = [...sheets.byId.values()].filter(({ id }) => !usedSheets.has(id));
  return rows.concat(
    groupOf(undefined, 'In no set', unlisted, true),
    groupOf(undefined, 'Unused sheets', unused, true),
  );
}

// These give everything about an animation or a source that any row depends on.
const animationFacts = (animation: Animation) => [
  animation.id,
  animation.name,
  animation.frames.length,
  animation.facings.length,
  howItPlays(animation),
  ...spriteIdsIn([animation]),
];
const sourceFacts = (source: Source) => [
  source.path,
  spriteCount(source),
  source.id,
  ...source.sprites.map(({ id }) => id),
];

function readAlike<Item>(these: Item[], those: Item[], factsOf: (item: Item) => unknown[]): boolean {
  const isAlike = (item: Item, at: number) => item === those[at] || shallow(factsOf(item), factsOf(those[at]));
  return these === those || (these.length === those.length && these.every(isAlike));
}

let last: { project: Project; sheets: SheetList; rows: Row[] } | undefined;

/** Every row, folded away or not. The array is reused until what they say changes, so a drag builds none. */
export function allRows({ project } = editor()): Row[] {
  if (last?.project === project) return last.rows;
  const sheets =
    last && readAlike(project.sources, last.project.sources, sourceFacts) ? last.sheets : listSheets(project.sources);
  const kept =
    last?.project.sets === project.sets &&
    last.sheets === sheets &&
    readAlike(project.animations, last.project.animations, animationFacts) &&
    last.rows;
  last = { project, sheets, rows: kept || listProject(project, sheets) };
  return last.rows;
}
