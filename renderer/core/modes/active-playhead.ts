import type { BasePlayhead } from '../playback/base-playhead.ts';
import { playhead } from '../playback/playhead.ts';
import { currentMode } from './modes.ts';

/** The playhead that the transport and its keys control: the mode's own, or else the project's. */
export const activePlayhead = (): BasePlayhead => currentMode().playhead ?? playhead;
