/** Decides whether an action can run now, for menus, buttons and keys alike. */

import { useSyncExternalStore } from 'react';
import { useShallow } from 'zustand/shallow';
import { attempt } from '../../ui/notices.ts';
import { currentMode } from '../modes/modes.ts';
import { view } from '../view/view.ts';
import type { KeyScope } from './action.ts';
import {
  type ActionId,
  actionById,
  allActions,
  coveredPanels,
  onActionsChange,
  type RegisteredAction,
} from './registry.ts';

export interface ActionState {
  label: string;
  enabled: boolean;
  checked?: boolean;
  shortcut?: string;
}

function isInThisMode({ modes }: RegisteredAction): boolean {
  if (modes === 'all') return true;
  return modes === 'project' ? currentMode().showsProject : modes.includes(view().mode);
}

const isEnabled = (action: RegisteredAction) => isInThisMode(action) && (action.enabled?.() ?? true);

/** A stray key must not change what the artist cannot see. Choosing from a menu is deliberate, so that still works. */
function isOutOfSight({ group: { shownIn } }: RegisteredAction): boolean {
  return shownIn?.every((panel) => coveredPanels().includes(panel)) ?? false;
}

export function stateOf(id: ActionId): ActionState {
  const action = actionById(id);
  const { label, liveLabel, checked, keys } = action;
  return { label: liveLabel?.() ?? label, enabled: isEnabled(action), checked: checked?.(), shortcut: keys?.[0] };
}

/** Renders the component again only when the action's state changes. */
export function useAction(id: ActionId): ActionState {
  const read = useShallow(() => stateOf(id));
  return useSyncExternalStore(onActionsChange, () => read(undefined));
}

/** Does nothing if the action is disabled. A failure becomes a notice. */
export function runAction(id: ActionId): void {
  const action = actionById(id);
  if (isEnabled(action)) void attempt(action.run);
}

const actionsWithKey = (shortcut: string) => allActions().filter(({ keys }) => keys?.includes(shortcut));

/** The action that a key press means. An enabled action of the scope comes before one that works in any scope. */
export function actionFor(shortcut: string, scope: KeyScope): ActionId | undefined {
  const bound = actionsWithKey(shortcut).filter(isInThisMode);
  const found =
    bound.find((action) => action.panels?.includes(scope) && isEnabled(action)) ??
    bound.find((action) => !action.panels && !isOutOfSight(action));
  return found?.id;
}

export const isReservedKey = (shortcut: string) => actionsWithKey(shortcut).some(({ group }) => group.reservesKeys);
