/** A three-way merge of two projects, field by field, which matches the items of lists by what identifies them. */

import { isEqual } from '../base/equality.ts';
import type { Field, Fields, ListRule } from '../project/declarations.ts';
import { describeRecord, PROJECT_FIELDS } from '../project/places.ts';
import type { Project } from '../project/schema.ts';
import { interleave, reorderingSides } from './order.ts';
import { type MergeRun, mapVersions, type Side, type Versions } from './versions.ts';

interface Context extends MergeRun {
  projects: Versions<Project>;
}

const keyIn = (rule: ListRule, item: Fields) => JSON.stringify(rule.key.map((name) => item[name]));

/** The side whose version stands, if no more than one of them made a change. */
function settledSide<Value>({ base, ours, theirs }: Versions<Value>): Side | undefined {
  return isEqual(ours, theirs) || isEqual(base, theirs) ? 'ours' : isEqual(base, ours) ? 'theirs' : undefined;
}

function conflict(context: Context, place: string[], what: string): Side {
  context.conflicts.add(`${place.filter(Boolean).join(', ')}: ${what}`);
  return context.preferred;
}

function describeValues(values: Versions<unknown>): string {
  const { ours, theirs } = mapVersions(values, (value) => JSON.stringify(value) ?? 'none');
  return ours.length + theirs.length > 80 ? 'both sides changed it' : `ours has ${ours}, and theirs has ${theirs}`;
}

/** A warning stays dismissed unless one side took the dismissal back. */
function mergeDismissals(lists: Versions<string[] | undefined>): string[] | undefined {
  const { base, ours, theirs } = mapVersions(lists, (list) => list ?? []);
  const isKept = (word: string) => !base.includes(word) || (ours.includes(word) && theirs.includes(word));
  const words = [...new Set([...ours, ...theirs])].filter(isKept);
  return words.length > 0 ? words : undefined;
}

/** Whether the sides agree on all fields but `only`, and what the base has in those still means the same. */
function differOnlyIn(only: string[], objects: Versions<Fields | undefined>): boolean {
  const blank = Object.fromEntries(only.map((name) => [name, undefined]));
  const { base, ours, theirs } = mapVersions(objects, (object) => ({ ...object, ...blank }));
  return isEqual(ours, theirs) && (isEqual(base, ours) || only.every((name) => !objects.base?.[name]));
}

function mergeField(context: Context, place: string[], field: Field, values: Versions<unknown>): unknown {
  const side = settledSide(values);
  if (side) return values[side];
  const { name, list, object } = field;
  if (name === 'dismissed') return mergeDismissals(values as Versions<string[]>);
  const bothHaveIt = values.ours && values.theirs;
  const objects = values as Versions<Fields | undefined>;
  if (object && bothHaveIt && (!object.only || differOnlyIn(object.only, objects))) {
    return mergeRecord(context, [...place, name], field.fields, objects);
  }
  if (list && (bothHaveIt || list.omitsEmpty)) {
    const lists = mapVersions(values, (items) => (items ?? []) as Fields[]);
    const merged = mergeList(context, place, field, lists);
    return merged.length === 0 && list.omitsEmpty ? undefined : merged;
  }
  return values[conflict(context, [...place, name], describeValues(values))];
}

/** `records.base` is undefined for something that both sides added. */
function mergeRecord(
  context: Context,
  place: string[],
  fields: Field[],
  records: Versions<Fields | undefined>,
  { units = [], derived = [] }: Partial<ListRule> = {},
): Fields {
  const merged: Fields = {};
  for (const field of fields.filter(({ name }) => !units.flat().includes(name))) {
    const values = mapVersions(records, (record) => record?.[field.name]);
    merged[field.name] = derived.includes(field.name)
      ? values[settledSide(values) ?? 'ours']
      : mergeField(context, place, field, values);
  }
  for (const unit of units) {
    const values = mapVersions(records, (record) => Object.fromEntries(unit.map((name) => [name, record?.[name]])));
    const contested = unit.filter(
      (name) => !derived.includes(name) && !isEqual(values.ours[name], values.theirs[name]),
    );
    const side =
      settledSide(values) ??
      (contested.length > 0 ? conflict(context, [...place, contested.join(' and ')], describeValues(values)) : 'ours');
    Object.assign(merged, values[side]);
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined));
}

/**
 * For each key that several records share, the ones that stand. Records are matched by their order, which a deletion
 * shifts, so they merge only if neither side has fewer, and no position was changed on both.
 */
function mergeNumbered(context: Context, place: string[], rule: ListRule, lists: Versions<Fields[]>) {
  const keys = Object.values(lists).map((items) => items.map((item) => keyIn(rule, item)));
  const shared = keys.flatMap((all) => all.filter((key, at) => all.indexOf(key) < at));
  const mergeGroup = (key: string): Fields[] => {
    const group = mapVersions(lists, (items) => items.filter((item) => keyIn(rule, item) === key));
    const settled = settledSide(group);
    if (settled) return group[settled];
    const isShifted = Math.min(group.ours.length, group.theirs.length) < group.base.length;
    const length = Math.max(...Object.values(group).map((items) => items.length));
    const sides = Array.from({ length }, (_, at) => settledSide(mapVersions(group, (items) => items[at])));
    if (!isShifted && sides.every((side) => side !== undefined))
      return sides.flatMap<Fields>((side, at) => group[side][at] ?? []);
    const holder = group.ours.length > 0 ? 'ours' : 'theirs';
    const name = describeRecord(context.projects[holder], rule, group[holder][0], 0);
    return group[conflict(context, [...place, name], 'there are several, and both sides changed them')];
  };
  return new Map([...new Set(shared)].map((key) => [key, mergeGroup(key)]));
}

function mergeList(context: Context, place: string[], field: Field, lists: Versions<Fields[]>): Fields[] {
  const rule = field.list as ListRule;
  // When an animation gains facings, the only pose of each frame becomes its first.
  const matchesFirst = rule.kind === 'pose' && lists.base.length === 1 && !lists.base[0].facing;
  const keyOf = (item: Fields, index: number) => (matchesFirst && index === 0 ? '' : keyIn(rule, item));
  const found = mapVersions(
    lists,
    (items) => new Map(items.map((item, index) => [keyOf(item, index), { item, index }])),
  );
  // Items with one key, as two markers of one name are, cannot be matched between versions.
  const isAmbiguous = (['base', 'ours', 'theirs'] as const).some((it) => found[it].size < lists[it].length);
  if (isAmbiguous && !rule.isNumbered)
    return lists[conflict(context, [...place, field.name], 'both sides changed them')];
  const numbered = isAmbiguous ? mergeNumbered(context, place, rule, lists) : undefined;
  const keys = mapVersions(found, (items) => [...items.keys()]);

  const reordering = reorderingSides(keys);
  const isContested = reordering.length > 1 && rule.isSequence;
  const leader = isContested
    ? conflict(context, [...place, field.name], 'each side put them in another order')
    : reordering[0];

  return interleave(keys, leader ?? 'ours').flatMap<Fields>((key) => {
    const several = numbered?.get(key);
    if (several) return several;
    const items = mapVersions(found, (version) => version.get(key)?.item);
    const side = settledSide(items);
    if (side) return items[side] ?? [];
    const holder = items.ours ? 'ours' : 'theirs';
    const { item, index } = found[holder].get(key) as { item: Fields; index: number };
    const itemPlace = [...place, describeRecord(context.projects[holder], rule, item, index)];
    if (items.ours && items.theirs) {
      return mergeRecord(context, itemPlace, field.fields, { ...items, base: items.base ?? rule.baseOf?.(item) }, rule);
    }
    const what = items.ours ? 'ours changed it, and theirs deleted it' : 'ours deleted it, and theirs changed it';
    return items[conflict(context, itemPlace, what)] ?? [];
  });
}

/** The result shares nothing with the versions. It may refer to things that it lacks. */
export function mergeFields(run: MergeRun, projects: Versions<Project>): Project {
  return structuredClone(mergeRecord({ ...run, projects }, [], PROJECT_FIELDS, projects)) as Project;
}
