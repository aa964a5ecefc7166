/** The library's list: the current set's entries, then the project's other animations. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { plural } from '../../../shared/base/wording.ts';
import { entryName, findById, getById, initialEntry, setsUsing } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Entry, Project } from '../../../shared/project/schema.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { currentSet, editor } from '../../core/document/editor.ts';

/** It holds only plain values, so that a row is rendered again only when its text changes. */
export interface LibraryRow {
  animationId: string;
  /** Undefined for an animation that is not in the set. */
  entryId?: string;
  name: string;
  /** Such as "6 frames". */
  length: string;
  /** Such as "loop" or "then idle". */
  ending: string;
  /** How many facings it has. */
  ways: number;
  isInitial: boolean;
  /** The entry that plays after it. */
  nextId?: string;
  /** It has a next entry, but never ends and so never gets there. */
  isStuck: boolean;
  /** The other sets that list it, as a phrase; empty if there are none. */
  sharedWith: string;
}

export const useLibraryFilter = create(() => ({ text: '' }));

function howItPlays({ style, repeat, repeatFor }: Animation): string[] {
  const styleName = { loop: undefined, pingpong: 'ping-pong', mirror: 'mirror' }[style];
  if (repeatFor !== undefined) return [styleName ?? 'loop', 'timed'];
  if (repeat === 'forever') return [styleName ?? 'loop'];
  return repeat === 1 ? ['once'] : [`${styleName ?? 'loop'} × ${repeat}`];
}

function rowOf(project: Project, set: AnimationSet | undefined, animation: Animation, entry?: Entry): LibraryRow {
  const next = findById(set?.entries ?? [], entry?.next);
  const otherSets = setsUsing(project, animation.id).filter((other) => other !== set);
  const isStuck = next !== undefined && isEndless(animation);
  const ending = next ? [`${isStuck ? 'never' : 'then'} ${entryName(project, next)}`] : howItPlays(animation);
  return {
    animationId: animation.id,
    entryId: entry?.id,
    name: entry?.name ?? animation.name,
    length: plural(animation.frames.length, 'frame'),
    ending: ending.join(' · '),
    ways: animation.facings.length,
    isInitial: set !== undefined && entry !== undefined && entry === initialEntry(set),
    nextId: next?.id,
    isStuck,
    sharedWith: otherSets.map((other) => other.name).join(', '),
  };
}

/** All rows, ignoring the filter. */
export function allRows(state = editor()): LibraryRow[] {
  const { project } = state;
  const set = currentSet(state);
  const entries = set?.entries ?? [];
  const listed = new Set(entries.map((entry) => entry.animation));
  return [
    ...entries.map((entry) => rowOf(project, set, getById(project.animations, entry.animation), entry)),
    ...project.animations.filter(({ id }) => !listed.has(id)).map((animation) => rowOf(project, set, animation)),
  ];
}

/** Everything about an animation that its row shows. */
const factsOf = (animation: Animation) => [
  animation.id,
  animation.name,
  animation.frames.length,
  animation.facings.length,
  ...howItPlays(animation),
];

function readAlike(these: Animation[], those: Animation[]): boolean {
  const isAlike = (animation: Animation, index: number) =>
    animation === those[index] || shallow(factsOf(animation), factsOf(those[index]));
  return these === those || (these.length === those.length && these.every(isAlike));
}

let last = { from: [] as unknown[], animations: [] as Animation[], rows: [] as LibraryRow[] };

/** The filtered rows. The array is reused until their text changes, so retiming a frame does not render the list. */
export function libraryRows(state = editor(), filter = useLibraryFilter.getState().text): LibraryRow[] {
  const { project, selection } = state;
  const from = [project.sets, selection.setId, filter];
  const isSame = shallow(from, last.from) && readAlike(project.animations, last.animations);
  const passes = ({ name }: LibraryRow) =>
    filter
      .toLowerCase()
      .split(/\s+/)
      .every((word) => name.toLowerCase().includes(word));
  const rows = isSame ? last.rows : allRows(state).filter(passes);
  last = { from, animations: project.animations, rows };
  return rows;
}

export function isCurrentRow(row: LibraryRow, { selection } = editor()): boolean {
  return row.animationId === selection.animationId && row.entryId === selection.entryId;
}
