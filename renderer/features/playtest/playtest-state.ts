/** What the Play-test view runs, and how. Undo ignores all of it, and nothing here changes from frame to frame. */

import { create } from 'zustand';
import { type ResolvedEntry, resolveEntries } from '../../../shared/project/chains.ts';
import type { AnimationSet, Project } from '../../../shared/project/schema.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import type { EventType } from './event-log.ts';
import type { Lag } from './lag.ts';
import { type Controls, controlsOf } from './rules/controls.ts';
import type { Bake, PlayableSet } from './rules/entries.ts';

export interface PlaytestBake extends PlayableSet {
  /** The opponent's set, if there is one. */
  dummy?: Bake;
}

interface PlaytestState {
  /** The last bake that worked. It plays on while the next is under way, or has failed. */
  baked?: PlaytestBake;
  problem?: string;
  /** The entry that the timing panel edits. */
  tunedId?: string;
  /** The binding that waits for its new key. */
  rebinding?: string;
  lag: Lag;
  paused: boolean;
  slowMotion: boolean;
  keepsMoving: boolean;
  showsBoxes: boolean;
  showsPoints: boolean;
  showsLag: boolean;
  hiddenEvents: EventType[];
}

export const usePlaytest = create<PlaytestState>(() => ({
  lag: '60',
  paused: false,
  slowMotion: false,
  keepsMoving: false,
  showsBoxes: true,
  showsPoints: true,
  showsLag: false,
  hiddenEvents: [],
}));
export const playtest = usePlaytest.getState;
export const setPlaytest = usePlaytest.setState;

export interface Setup {
  project: Project;
  set: AnimationSet;
  entries: ResolvedEntry[];
  controls: Controls;
}

let known: Setup | undefined;

/** The current set and how it is played; the same object until the document changes. Undefined for an empty set. */
export function currentSetup(state = editor()): Setup | undefined {
  const { project } = state;
  const set = currentSet(state);
  if (!set?.entries.length) return undefined;
  if (known?.project !== project || known.set !== set) {
    known = { project, set, entries: resolveEntries(project, set), controls: controlsOf(project, set) };
  }
  return known;
}
