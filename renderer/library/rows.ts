/** The library's list: the current set's entries, then the project's other animations. */
import { create } from 'zustand';
import { entryName, findById, getById, initialEntry, setsUsing } from '../../shared/project/queries.ts';
import type { Animation, AnimationSet, Entry, Project } from '../../shared/project/schema.ts';
import { plural } from '../../shared/project/user-error.ts';
import { currentSet, editor } from '../state/editor.ts';

/** Only text, so that a row is redrawn only when it would read differently. */
export interface LibraryRow {
  animationId: string;
  /** Undefined for an animation that is not in the set. */
  entryId?: string;
  name: string;
  summary: string;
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
  const facts = [
    plural(animation.frames.length, 'frame'),
    ...(next ? [`then ${entryName(project, next)}`] : howItPlays(animation)),
    ...(set && entry && entry === initialEntry(set) ? ['initial'] : []),
  ];
  return {
    animationId: animation.id,
    entryId: entry?.id,
    name: entry?.name ?? animation.name,
    summary: facts.join(' · '),
    sharedWith: otherSets.map((other) => other.name).join(', '),
  };
}

export function libraryRows(state = editor(), filter = useLibraryFilter.getState().text): LibraryRow[] {
  const { project } = state;
  const set = currentSet(state);
  const entries = set?.entries ?? [];
  const listed = new Set(entries.map((entry) => entry.animation));
  const words = filter.toLowerCase().split(/\s+/);
  return [
    ...entries.map((entry) => rowOf(project, set, getById(project.animations, entry.animation), entry)),
    ...project.animations.filter(({ id }) => !listed.has(id)).map((animation) => rowOf(project, set, animation)),
  ].filter((row) => words.every((word) => row.name.toLowerCase().includes(word)));
}

export function isCurrentRow(row: LibraryRow, { selection } = editor()): boolean {
  return row.animationId === selection.animationId && row.entryId === selection.entryId;
}
