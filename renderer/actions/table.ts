import { useSyncExternalStore } from 'react';
import { FILE_ACTIONS } from '../files/actions.ts';
import { useBake } from '../files/bake.ts';
import { useRecent } from '../files/recent.ts';
import { LIBRARY_ACTIONS } from '../library/actions.ts';
import { PLAYBACK_ACTIONS } from '../playback/actions.ts';
import { useTransport } from '../playback/playhead.ts';
import { SHEET_ACTIONS } from '../sheet/actions.ts';
import { useSlicing } from '../sheet/slicing.ts';
import { useArt } from '../state/art.ts';
import { useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { FRAME_ACTIONS } from '../timeline/actions.ts';
import { HISTORY_ACTIONS } from './history-actions.ts';
import { VIEW_ACTIONS } from './view-actions.ts';

/** Everything that the artist can ask for, by id. */
export const ACTIONS = {
  ...FILE_ACTIONS,
  ...HISTORY_ACTIONS,
  ...LIBRARY_ACTIONS,
  ...SHEET_ACTIONS,
  ...FRAME_ACTIONS,
  ...PLAYBACK_ACTIONS,
  ...VIEW_ACTIONS,
};

export type ActionId = keyof typeof ACTIONS;
export const ACTION_IDS = Object.keys(ACTIONS) as ActionId[];

export interface ActionState {
  label: string;
  enabled: boolean;
  checked?: boolean;
  shortcut?: string;
}

export function stateOf(id: ActionId): ActionState {
  const { label, liveLabel, enabled, checked, keys } = ACTIONS[id];
  return { label: liveLabel?.() ?? label, enabled: enabled?.() ?? true, checked: checked?.(), shortcut: keys?.[0] };
}

export function runAction(id: ActionId): void {
  if (stateOf(id).enabled) void attempt(ACTIONS[id].run);
}

/** Calls `listener` after any change that could alter an action's state. */
export function onActionsChange(listener: () => void): () => void {
  const stores = [useEditor, useTransport, usePreferences, useBake, useRecent, useSlicing, useArt];
  const stops = stores.map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export function useAction(id: ActionId): ActionState {
  // As text, so that React sees when nothing has changed.
  return JSON.parse(useSyncExternalStore(onActionsChange, () => JSON.stringify(stateOf(id))));
}
