import { preferences, setPreferences } from '../state/preferences.ts';
import type { PanelName } from '../state/view.ts';

/** A panel; the sheet while it is cut by hand; or the timeline's lanes with a box or point selected, or with none. */
export type KeyScope = PanelName | 'cells' | 'lanes' | 'markers';

/** Something that the artist can ask for. Menus, shortcuts, buttons and tooltips are all made from these. */
export interface Action {
  label: string;
  /** Replaces `label` where the wording depends on the moment, as in "Undo retime frame". */
  liveLabel?: () => string;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl, or Cmd on macOS. The first is the one that is shown. */
  keys?: string[];
  /** Its keys work only while one of these panels is active, and there they beat an action that names no panel. */
  panels?: KeyScope[];
  /** Its keys work in a text field too, which is committed first. */
  whileTyping?: boolean;
  /** Holding its key runs it again and again. */
  repeats?: boolean;
  /** Its key is only shown: the browser handles it, and sends an event of its own. */
  leavesKey?: boolean;
  enabled?: () => boolean;
  checked?: () => boolean;
  run: () => unknown;
}

/** Keeps the ids as a type, so that naming a missing action does not compile. */
export function defineActions<Id extends string>(actions: Record<Id, Action>): Record<Id, Action> {
  return actions;
}

export const preferenceSwitch = (
  name: 'onion' | 'pixelGrid' | 'smooth' | 'snap' | 'allFacings',
  label: string,
  ...keys: string[]
): Action => ({
  label,
  keys,
  checked: () => preferences()[name],
  run: () => setPreferences({ [name]: !preferences()[name] }),
});
