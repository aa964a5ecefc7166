import { useSyncExternalStore } from 'react';
import { ATLAS_ACTIONS } from '../atlas/actions.ts';
import { useAtlas, useAtlasPointing } from '../atlas/atlas-state.ts';
import { EXPORT_ACTIONS } from '../export/actions.ts';
import { FACING_ACTIONS } from '../facings/actions.ts';
import { FILE_ACTIONS } from '../files/actions.ts';
import { useBake } from '../files/bake.ts';
import { useRecent } from '../files/recent.ts';
import { LIBRARY_ACTIONS } from '../library/actions.ts';
import { OVERVIEW_ACTIONS } from '../overview/actions.ts';
import { PLAYBACK_ACTIONS } from '../playback/actions.ts';
import { useTransport } from '../playback/transport.ts';
import { PLAYTEST_ACTIONS } from '../playtest/actions.ts';
import { usePlaytest } from '../playtest/playtest-state.ts';
import { ALIGN_ACTIONS, PROBLEM_ACTIONS } from '../problems/actions.ts';
import { useProblems } from '../problems/checking.ts';
import { useReviews } from '../revisions/reviews.ts';
import { SHEET_ACTIONS } from '../sheet/actions.ts';
import { SKIN_ACTIONS } from '../skins/actions.ts';
import { SLICING_ACTIONS } from '../slicing/actions.ts';
import { useHandCutting } from '../slicing/by-hand.ts';
import { useSlicing } from '../slicing/slicing.ts';
import { STAGE_ACTIONS } from '../stage/actions.ts';
import { LANE_ACTIONS } from '../stage/lane-actions.ts';
import { useArt } from '../state/art.ts';
import { useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { type Mode, useView, view } from '../state/view.ts';
import { FRAME_ACTIONS } from '../timeline/actions.ts';
import { useClipboard } from '../timeline/clipboard.ts';
import { VIEWER_ACTIONS } from '../viewer/actions.ts';
import { useViewer } from '../viewer/viewer-state.ts';
import type { Action } from './action.ts';
import { HISTORY_ACTIONS } from './history-actions.ts';
import { VIEW_ACTIONS } from './view-actions.ts';

const EDIT_GROUPS = {
  Playback: PLAYBACK_ACTIONS,
  Animations: LIBRARY_ACTIONS,
  Facings: FACING_ACTIONS,
  Overview: OVERVIEW_ACTIONS,
  Skins: SKIN_ACTIONS,
  Frames: FRAME_ACTIONS,
  Sheet: SHEET_ACTIONS,
  Slicing: SLICING_ACTIONS,
  Stage: { ...STAGE_ACTIONS, ...ALIGN_ACTIONS },
  'Boxes, points and markers': LANE_ACTIONS,
};

/** By the headings of the shortcut sheet and the command palette. */
export const ACTION_GROUPS = {
  File: { ...FILE_ACTIONS, ...HISTORY_ACTIONS },
  Export: EXPORT_ACTIONS,
  ...EDIT_GROUPS,
  'Play-test': PLAYTEST_ACTIONS,
  Atlas: ATLAS_ACTIONS,
  Blob: VIEWER_ACTIONS,
  Problems: PROBLEM_ACTIONS,
  View: VIEW_ACTIONS,
};

/** The actions that belong to one mode. Elsewhere they are off, since they would change what cannot be seen. */
const GROUPS_OF_MODES: Record<Mode, object[]> = {
  edit: Object.values(EDIT_GROUPS),
  playtest: [PLAYTEST_ACTIONS],
  atlas: [ATLAS_ACTIONS],
  blob: [VIEWER_ACTIONS],
};

const MODE_OF_ACTION = new Map(
  Object.entries(GROUPS_OF_MODES).flatMap(([mode, groups]) => groups.flatMap(Object.keys).map((id) => [id, mode])),
);

// Every mode shows a skin.
MODE_OF_ACTION.delete('skin.next');

/** All that works while a blob is on show: nothing that would change or save the project out of sight. */
const WITH_A_BLOB = new Set([
  ...[VIEWER_ACTIONS, PLAYBACK_ACTIONS, VIEW_ACTIONS].flatMap(Object.keys),
  ...(['file.new', 'file.open', 'file.sample', 'time.unit'] satisfies ActionId[]),
]);

export function isInThisMode(id: ActionId): boolean {
  const { mode } = view();
  return mode === 'blob' ? WITH_A_BLOB.has(id) : (MODE_OF_ACTION.get(id) ?? mode) === mode;
}

type Groups = typeof ACTION_GROUPS;
export type ActionId = { [Name in keyof Groups]: keyof Groups[Name] }[keyof Groups];

/** Everything that the artist can ask for, by id. */
export const ACTIONS: Record<ActionId, Action> = Object.assign({}, ...Object.values(ACTION_GROUPS));

export const ACTION_IDS = Object.keys(ACTIONS) as ActionId[];

export interface ActionState {
  label: string;
  enabled: boolean;
  checked?: boolean;
  shortcut?: string;
}

export function stateOf(id: ActionId): ActionState {
  const { label, liveLabel, enabled, checked, keys } = ACTIONS[id];
  return {
    label: liveLabel?.() ?? label,
    enabled: isInThisMode(id) && (enabled?.() ?? true),
    checked: checked?.(),
    shortcut: keys?.[0],
  };
}

export function runAction(id: ActionId): void {
  if (stateOf(id).enabled) void attempt(ACTIONS[id].run);
}

/** Calls `listener` after any change that could alter an action's state. */
export function onActionsChange(listener: () => void): () => void {
  const stores = [
    useEditor,
    useTransport,
    usePreferences,
    useBake,
    useRecent,
    useSlicing,
    useArt,
    useView,
    useClipboard,
    useHandCutting,
    useReviews,
    usePlaytest,
    useProblems,
    useAtlas,
    useAtlasPointing,
    useViewer,
  ];
  const stops = stores.map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export function useAction(id: ActionId): ActionState {
  // As text, so that React sees when nothing has changed.
  return JSON.parse(useSyncExternalStore(onActionsChange, () => JSON.stringify(stateOf(id))));
}
