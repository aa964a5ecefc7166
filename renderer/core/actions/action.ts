import type { TextAction } from '../../../shared/host/host.ts';
import { preferences, setPreferences } from '../view/preferences.ts';
import type { Mode, PanelName } from '../view/view.ts';

/**
 * Each key names a place that has shortcuts of its own but is not a panel. Features add to it with `declare module`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface KeyScopes {}

export type KeyScope = PanelName | keyof KeyScopes;

/** The modes in which an action works: those listed, all that show the project, or all. */
export type ActionModes = Mode[] | 'project' | 'all';

/** Something that the artist can ask for. Menus, shortcuts, buttons and tooltips are all made from these. */
export interface Action {
  label: string;
  /** Replaces `label` when the wording depends on the state, as in "Undo retime frame". */
  liveLabel?: () => string;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl, or Cmd on macOS. The first is the one that is shown. */
  keys?: string[];
  /** Its keys work only in these scopes. There they take priority over an action that lists none. */
  panels?: KeyScope[];
  /** Its keys work in a text field too, which is committed first. */
  whileTyping?: boolean;
  /** Holding its key runs it again and again. */
  repeats?: boolean;
  /** Its key is shown but not handled: the browser turns the key into an event of its own, such as `paste`. */
  leavesKey?: boolean;
  /** What its item in the native menu does in a text field. On macOS that is also how its key reaches the field. */
  textAction?: TextAction;
  /** Replaces the modes of its group. */
  modes?: ActionModes;
  enabled?: () => boolean;
  checked?: () => boolean;
  run: () => unknown;
}

export interface ActionGroup<Id extends string = string> {
  /** The heading in the shortcut sheet and the command palette. Groups may share one. */
  heading: string;
  modes: ActionModes;
  /** The panels that show what these actions do. While all of them are covered, the actions' keys do nothing. */
  shownIn?: PanelName[];
  /** Keeps their keys from the browser even in other modes, so that Save's key never saves the page. */
  reservesKeys?: boolean;
  actions: Record<Id, Action>;
}

/** Keeps the ids as a type, so that naming a missing action does not compile. */
export function defineActions<Id extends string>(actions: Record<Id, Action>): Record<Id, Action> {
  return actions;
}

export const preferenceSwitch = (
  name: 'onion' | 'pixelGrid' | 'smooth' | 'snap' | 'allFacings' | 'follow',
  label: string,
  ...keys: string[]
): Action => ({
  label,
  keys,
  checked: () => preferences()[name],
  run: () => setPreferences({ [name]: !preferences()[name] }),
});
