/** The transport's settings. They change rarely, unlike the position, so components may subscribe to them. */

import { create } from 'zustand';
import { clamp } from '../../../shared/base/math.ts';
import type { Direction } from '../../../shared/runtime/index.ts';

export const SPEED_RANGE = { min: 0.1, max: 4 };

interface Transport {
  playing: boolean;
  direction: Direction;
  speed: number;
  /** The speed to go back to when shuttling ends. */
  speedBeforeShuttle?: number;
  /** Playback loops over these frames, ends included, or over all frames if none are given. It is never baked. */
  loop?: { frameIds?: [first: string, last: string] };
}

export const useTransport = create<Transport>(() => ({ playing: false, direction: 'forward', speed: 1 }));
export const transport = useTransport.getState;

export function setSpeed(speed: number): void {
  useTransport.setState({ speed: clamp(speed, SPEED_RANGE.min, SPEED_RANGE.max), speedBeforeShuttle: undefined });
}

export function shuttleFaster(): void {
  const { speed, speedBeforeShuttle = speed } = transport();
  useTransport.setState({ speed: Math.min(2 * speed, SPEED_RANGE.max), speedBeforeShuttle });
}

export function endShuttle(): void {
  const { speedBeforeShuttle } = transport();
  if (speedBeforeShuttle !== undefined) setSpeed(speedBeforeShuttle);
}
