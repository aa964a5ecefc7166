/** A three-way merge of two projects, field by field, which matches the items of lists by what identifies them. */

import { isEqual } from '../base/equality.ts';
import { basename } from '../base/path.ts';
import { entryName } from '../project/queries.ts';
import type { Entry, Frame, Project } from '../project/schema.ts';
import { interleave, reorderingSides } from './order.ts';
import { type MergeRun, mapVersions, type Side, type Versions } from './versions.ts';

type Fields = Record<string, unknown>;

interface ListRule {
  /** The fields that identify an item. */
  key: string[];
  /** How a conflict names an item, which `project` has at `index`. */
  label(item: Fields, index: number, project: Project): string;
  /** Fields of an item that only make sense together. */
  units?: string[][];
  /** Whether the order is itself work, so that two different orders conflict. */
  isSequence?: boolean;
  /** For an item that both sides added: the fields that it is known to have started with. */
  baseOf?(item: Fields): Fields;
}

const named = (noun: string, field = 'name', key = field): ListRule => ({
  key: [key],
  label: (item) => `${noun} "${item[field]}"`,
});

const fileRule = (key: string): ListRule => ({
  key: [key],
  label: ({ path }) => `sheet "${basename(path as string)}"`,
  units: [['path', 'sequence']],
});

/** By the name of the field that holds the list. A list that is not here is one value, like a pivot. */
const LISTS: Record<string, ListRule> = {
  sources: fileRule('id'),
  sprites: {
    key: ['id'],
    label: (_, index) => `sprite ${index + 1}`,
    units: [['image', 'x', 'y', 'width', 'height', 'ink', 'hash', 'signature']],
  },
  layers: named('layer', 'path'),
  animations: { ...named('animation', 'name', 'id'), units: [['repeat', 'repeatFor']] },
  frames: {
    key: ['id'],
    label: (_, index) => `frame ${index + 1}`,
    isSequence: true,
    baseOf: ({ origin }) => ({ duration: (origin as Frame['origin'])?.duration }),
  },
  poses: { key: ['facing'], label: ({ facing }) => (facing ? `facing ${facing}` : '') },
  boxes: named('box'),
  points: named('point'),
  values: named('value'),
  markers: named('marker'),
  sets: named('set', 'name', 'id'),
  entries: { key: ['id'], label: (entry, _, project) => `animation "${entryName(project, entry as Entry)}"` },
  skins: named('skin', 'name', 'id'),
  sheets: fileRule('source'),
  keys: { ...named('key', 'key'), units: [['hold', 'release']] },
  attachments: { ...named('point', 'point'), units: [['sprite', 'animation']] },
  lanes: { key: ['kind', 'name'], label: ({ kind, name }) => `${kind} lane "${name}"` },
};

/** Objects whose fields are independent. Any other is one value, like a slicing. */
const RECORDS = new Set(['bake', 'playtest']);

interface Context extends MergeRun {
  projects: Versions<Project>;
}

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

function mergeField(context: Context, place: string[], field: string, values: Versions<unknown>): unknown {
  const side = settledSide(values);
  if (side) return values[side];
  if (field === 'dismissed') return mergeDismissals(values as Versions<string[]>);
  if (RECORDS.has(field)) return mergeRecord(context, [...place, field], values as Versions<Fields>);
  if (LISTS[field] && values.ours && values.theirs) {
    const lists = mapVersions(values, (list) => (list ?? []) as Fields[]);
    return mergeList(context, place, field, lists);
  }
  return values[conflict(context, [...place, field], describeValues(values))];
}

/** `records.base` is undefined for something that both sides added. */
function mergeRecord(
  context: Context,
  place: string[],
  records: Versions<Fields | undefined>,
  units: string[][] = [],
): Fields {
  const merged: Fields = {};
  for (const field of new Set([records.ours, records.theirs].flatMap((record) => Object.keys(record ?? {})))) {
    if (units.some((unit) => unit.includes(field))) continue;
    const values = mapVersions(records, (record) => record?.[field]);
    merged[field] = mergeField(context, place, field, values);
  }
  for (const unit of units) {
    const values = mapVersions(records, (record) => Object.fromEntries(unit.map((field) => [field, record?.[field]])));
    const differing = unit.filter((field) => !isEqual(values.ours[field], values.theirs[field])).join(' and ');
    Object.assign(
      merged,
      values[settledSide(values) ?? conflict(context, [...place, differing], describeValues(values))],
    );
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined));
}

function mergeList(context: Context, place: string[], field: string, lists: Versions<Fields[]>): Fields[] {
  const rule = LISTS[field];
  // When an animation gains facings, the only pose of each frame becomes its first.
  const matchesFirst = field === 'poses' && lists.base.length === 1 && !lists.base[0].facing;
  const keyOf = (item: Fields, index: number) =>
    matchesFirst && index === 0 ? '' : JSON.stringify(rule.key.map((name) => item[name]));
  const found = mapVersions(
    lists,
    (items) => new Map(items.map((item, index) => [keyOf(item, index), { item, index }])),
  );
  // Items with one key, as two markers of one name are, cannot be matched between versions.
  const isAmbiguous = (['base', 'ours', 'theirs'] as const).some((it) => found[it].size < lists[it].length);
  if (isAmbiguous) return lists[conflict(context, [...place, field], 'both sides changed them')];
  const keys = mapVersions(found, (items) => [...items.keys()]);

  const reordering = reorderingSides(keys);
  const isContested = reordering.length > 1 && rule.isSequence;
  const leader = isContested
    ? conflict(context, [...place, field], 'each side put them in another order')
    : reordering[0];

  return interleave(keys, leader ?? 'ours').flatMap<Fields>((key) => {
    const items = mapVersions(found, (version) => version.get(key)?.item);
    const side = settledSide(items);
    if (side) return items[side] ?? [];
    const holder = items.ours ? 'ours' : 'theirs';
    const { item, index } = found[holder].get(key) as { item: Fields; index: number };
    const itemPlace = [...place, rule.label(item, index, context.projects[holder])];
    if (items.ours && items.theirs) {
      return mergeRecord(context, itemPlace, { ...items, base: items.base ?? rule.baseOf?.(item) }, rule.units);
    }
    const what = items.ours ? 'ours changed it, and theirs deleted it' : 'ours deleted it, and theirs changed it';
    return items[conflict(context, itemPlace, what)] ?? [];
  });
}

/** The result shares nothing with the versions. It may refer to things that it lacks. */
export function mergeFields(run: MergeRun, projects: Versions<Project>): Project {
  return structuredClone(mergeRecord({ ...run, projects }, [], projects)) as Project;
}
