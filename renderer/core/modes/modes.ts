import type { ComponentType, ReactNode } from 'react';
import type { Zoomable } from '../../ui/canvas/camera.ts';
import type { BasePlayhead } from '../playback/base-playhead.ts';
import { type Mode, type PanelName, type ProjectMode, view } from '../view/view.ts';

interface ModeBase {
  View: ComponentType;
  /** Names the view at the start of a sentence, if it fails: "The atlas view". */
  viewName: string;
  /** In the order that F6 visits them. */
  panels: PanelName[];
  /** The panel that takes the focus when the mode opens. */
  mainPanel: PanelName;
  /** The playhead that the transport controls, if it is not the project's. */
  playhead?: BasePlayhead;
  /** What the zoom keys act on. */
  zoomTarget(): Zoomable;
  /** What Escape does when no panel has a use for it. */
  backOut?(): void;
}

/** A view of the project, with a place in the top bar's switch. */
export interface ProjectModeDefinition extends ModeBase {
  name: ProjectMode;
  showsProject: true;
  label: string;
  key: string;
  /** While it returns true, the switch is disabled. */
  blocksSwitching?(): boolean;
}

/** A view that takes the project's place. Actions that could change or save the project are off in it. */
export interface OtherModeDefinition extends ModeBase {
  name: Exclude<Mode, ProjectMode>;
  showsProject: false;
  /** Replaces the project's top bar. It is given the menu button and the help buttons to place. */
  TopBar: ComponentType<{ menu: ReactNode; help: ReactNode }>;
}

export type ModeDefinition = ProjectModeDefinition | OtherModeDefinition;

let modes: readonly ModeDefinition[] = [];

export function registerModes(definitions: readonly ModeDefinition[]): void {
  modes = definitions;
}

export const projectModes = () => modes.filter((mode) => mode.showsProject);

export function modeNamed(name: Mode): ModeDefinition {
  const found = modes.find((mode) => mode.name === name);
  if (!found) throw new Error(`No feature declares the mode "${name}".`);
  return found;
}

export const currentMode = (state = view()) => modeNamed(state.mode);
