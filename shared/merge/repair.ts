/** Changes that do not touch the same field can still contradict each other. This finds and settles those. */

import { isEqual } from '../base/equality.ts';
import type { Fields, ListRule } from '../project/declarations.ts';
import { animationProblem } from '../project/file/integrity.ts';
import { describePlace, describeRecord, type Place } from '../project/places.ts';
import { findById } from '../project/queries.ts';
import { referencesIn, removeReference, targetsIn } from '../project/references.ts';
import type { Project } from '../project/schema.ts';
import { misplacedIn } from './misplaced.ts';
import { type MergeRun, mapVersions, otherSide, SIDES, type Versions } from './versions.ts';

/** Copies the item with `id` from `model` into `items`, after the item that it follows there. */
function restoreItem<Item extends { id: string }>(items: Item[], model: Item[], id: string): void {
  if (findById(items, id)) return;
  const index = model.findIndex((item) => item.id === id);
  const previous = model.slice(0, index).findLast((item) => findById(items, item.id));
  items.splice(items.findIndex((item) => item.id === previous?.id) + 1, 0, structuredClone(model[index]));
}

/** Such as: the animation "run". A record with no name of its own is known by the one that holds it. */
function describeTarget(project: Project, { value, parent, field, index = 0 }: Place): string {
  const rule = field?.list as ListRule;
  return rule.isProjectWide && parent
    ? `a ${rule.kind} of ${describeTarget(project, parent)}`
    : `the ${describeRecord(project, rule, value, index)}`;
}

/** Copies a record of another version into the project, with the records that hold it. Returns the project's own. */
function restore(project: Project, { value, parent, field }: Place): Fields {
  if (!parent || !field) return project;
  const held = restore(project, parent)[field.name];
  if (!Array.isArray(held)) return held as Fields;
  restoreItem(held, parent.value[field.name] as { id: string }[], value.id as string);
  return findById(held, value.id as string);
}

/** One side deleted what the other uses: it comes back if the preferred side has it, and otherwise the use goes. */
function settleReferences({ preferred, conflicts }: MergeRun, project: Project, versions: Versions<Project>): void {
  const targets = mapVersions(versions, targetsIn);
  function findDangling() {
    const targetOf = targetsIn(project);
    return referencesIn(project).filter((it) => !targetOf(it) && (targets.ours(it) || targets.theirs(it)));
  }
  const described = new Set<string>();
  for (;;) {
    const dangling = findDangling().filter(({ isWeak }) => !isWeak);
    if (dangling.length === 0) break;
    for (const reference of dangling) {
      const user = targets.ours(reference) ? 'ours' : 'theirs';
      const target = describeTarget(versions[user], targets[user](reference) as Place);
      const what = `${user} uses ${target}, and ${otherSide(user)} deleted it`;
      if (!described.has(what)) conflicts.add(`${describePlace(project, reference.holder)}: ${what}`);
      described.add(what);
    }
    for (const reference of dangling) {
      const target = targets[preferred](reference);
      if (target) restore(project, target);
      else removeReference(reference);
    }
  }
  for (const reference of findDangling()) removeReference(reference);
}

/** A sound leaves a file with its last marker there. That is no decision against the other side's new markers. */
function keepPlayedSounds(project: Project, versions: Versions<Project>): void {
  const played = referencesIn(project, 'sound').map(({ id }) => id);
  for (const { sounds } of SIDES.map((side) => versions[side]))
    for (const id of played) if (findById(sounds, id)) restoreItem(project.sounds, sounds, id);
}

/** An animation that survives its deletion on the other side stays in its sets too. */
function relistSurvivors({ preferred }: MergeRun, project: Project, versions: Versions<Project>): void {
  const survived = (id: string) =>
    findById(project.animations, id) &&
    findById(versions.base.animations, id) &&
    !findById(versions[otherSide(preferred)].animations, id);
  for (const set of project.sets) {
    const model = findById(versions[preferred].sets, set.id)?.entries ?? [];
    for (const { id, animation } of model) if (survived(animation)) restoreItem(set.entries, model, id);
  }
}

/** Where the sides slice a sheet differently, the sprites that the slicing which stands did not cut are retired. */
function retireOtherSprites(project: Project, versions: Versions<Project>): void {
  for (const source of project.sources) {
    const sides = SIDES.flatMap((side) => findById(versions[side].sources, source.id) ?? []);
    const agreeing = sides.filter(({ slicing }) => isEqual(slicing, source.slicing));
    if (agreeing.length !== 1 || !source.slicing) continue;
    const current = new Set(agreeing[0].sprites.filter(({ retired }) => !retired).map(({ id }) => id));
    for (const sprite of source.sprites) if (!current.has(sprite.id)) sprite.retired = true;
  }
}

/** An animation whose merged changes break a rule, such as a frame without a new facing, is taken whole from one side. */
function settleAnimations({ preferred, conflicts }: MergeRun, project: Project, versions: Versions<Project>): void {
  project.animations = project.animations.map((animation) => {
    const problem = animationProblem(animation);
    const whole = findById(versions[preferred].animations, animation.id);
    if (!problem || !whole) return animation;
    conflicts.add(`animation "${animation.name}": with the changes of both sides, ${problem}`);
    return structuredClone(whole);
  });
}

export function repair(run: MergeRun, project: Project, versions: Versions<Project>): void {
  settleAnimations(run, project, versions);
  keepPlayedSounds(project, versions);
  settleReferences(run, project, versions);
  relistSurvivors(run, project, versions);
  // A restored entry may name a `next` that is gone.
  settleReferences(run, project, versions);
  retireOtherSprites(project, versions);
  for (const conflict of misplacedIn(project, versions)) run.conflicts.add(conflict);
}
