import type { ComponentType } from 'react';
import type { ActionGroup, KeyScope } from './actions/action.ts';
import type { Subscribable } from './actions/registry.ts';
import type { ModeDefinition } from './modes/modes.ts';
import type { DialogName, PanelName } from './view/view.ts';

/** All that a feature adds to the editor. Each feature's `index.ts` exports one, and `app/features.ts` lists them. */
export interface Feature<Id extends string = string> {
  actions?: ActionGroup<Id>[];
  /** The stores that its actions' states read. The document, the view and the preferences need not be listed. */
  stores?: Subscribable[];

  /** Called once, after the host and the worker are connected. The first paint waits for a promise that it returns. */
  start?(): unknown;
  /** Called once the window is showing, and the files that the editor was started with are open. */
  ready?(): unknown;

  mode?: ModeDefinition;
  /** Shown in place of the project's modes while the project is empty. */
  EmptyView?: ComponentType;
  /** Shown at the start of the status bar, in every mode. It renders nothing while it has nothing to say. */
  Banner?: ComponentType;
  /** Shown in the status bar, in the modes that show the project. */
  StatusItem?: ComponentType;
  /** The one that `view().dialog` names is shown. */
  dialogs?: Partial<Record<DialogName, ComponentType>>;
  /** Always mounted above the window, for dialogs and veils that decide for themselves when to show. */
  overlays?: ComponentType[];

  /** The panels that it is hiding now. See `ActionGroup.shownIn`. */
  coveredPanels?(): PanelName[];
  keys?: KeyHandling;
}

/** For keys that are not shortcuts. The first two return true if they have taken the key press. */
export interface KeyHandling {
  /** Sees a press before the focused control does. */
  beforeControls?(event: KeyboardEvent): boolean;
  /** Sees a press that the focused control does not need, before any action does. */
  beforeActions?(event: KeyboardEvent): boolean;
  /** The scope of a press on `target`, if it is one of the feature's own and not the active panel. */
  scopeOf?(target: Element | undefined): KeyScope | undefined;
}

type Declaration = Omit<Feature, 'actions'>;
type IdsIn<Group> = Group extends ActionGroup<infer Id> ? Id : never;

/** Keeps the ids of the feature's actions as a type. */
export function defineFeature<Group extends ActionGroup<never> = never>(
  feature: Declaration & { actions?: Group[] },
): Feature<IdsIn<Group>> {
  return feature as Feature<IdsIn<Group>>;
}
