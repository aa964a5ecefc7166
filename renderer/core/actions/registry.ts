/** The table of all actions, joined from the features' groups at start-up. */

import { useEditor } from '../document/editor.ts';
import { usePreferences } from '../view/preferences.ts';
import { type PanelName, useView } from '../view/view.ts';
import type { Action, ActionGroup, ActionModes } from './action.ts';

/** `app/features.ts` fills it with the id of every action, so that naming a missing one does not compile. */
// biome-ignore lint/suspicious/noEmptyInterface: the app fills it
export interface ActionIds {}

export type ActionId = keyof ActionIds;

export interface RegisteredAction extends Action {
  id: ActionId;
  modes: ActionModes;
  group: ActionGroup;
}

export interface Subscribable {
  subscribe(listener: () => void): () => void;
}

export interface ActionSources {
  groups: ActionGroup[];
  /** The stores that the actions' states read, besides the document, the view and the preferences. */
  stores: Subscribable[];
  coveredPanels(): PanelName[];
}

let actions = new Map<string, RegisteredAction>();
let sources: ActionSources = { groups: [], stores: [], coveredPanels: () => [] };

/** Throws if two actions have one id. */
export function registerActions(given: ActionSources): void {
  sources = given;
  actions = new Map();
  for (const group of given.groups) {
    for (const [id, action] of Object.entries(group.actions)) {
      if (actions.has(id)) throw new Error(`Two actions have the id "${id}".`);
      actions.set(id, { modes: group.modes, ...action, id: id as ActionId, group });
    }
  }
}

/** In the order that they were registered. */
export const allActions = () => [...actions.values()];

export const actionById = (id: ActionId) => actions.get(id) as RegisteredAction;

/** For an id that comes from outside, and may be no action's. */
export const findAction = (id: string) => actions.get(id);

/** The headings come in the order of their first groups. */
export function actionsByHeading(): [heading: string, actions: RegisteredAction[]][] {
  const headings = new Set(sources.groups.map(({ heading }) => heading));
  return [...headings].map((heading) => [heading, allActions().filter(({ group }) => group.heading === heading)]);
}

export const coveredPanels = () => sources.coveredPanels();

/** Calls `listener` after any change that could alter an action's state. Returns the function that stops that. */
export function onActionsChange(listener: () => void): () => void {
  const stores = new Set<Subscribable>([useEditor, useView, usePreferences, ...sources.stores]);
  const stops = [...stores].map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}
