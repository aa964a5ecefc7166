/** Writes PSD files, from layers that run from the bottom up. */
import { type Layer, type Psd, writePsdBuffer } from 'ag-psd';
import type { Size } from '../../shared/base/geometry.ts';
import type { Image } from '../../shared/image/image.ts';

export const layer = (name: string, imageData: Image, settings: Layer = {}): Layer => ({
  name,
  imageData,
  ...settings,
});

export const group = (name: string, children: Layer[], settings: Layer = {}): Layer => ({
  name,
  children,
  ...settings,
});

export function toPsd({ width, height }: Size, children: Layer[], rest: Partial<Psd> = {}, options = {}): Buffer {
  return writePsdBuffer({ width, height, children, ...rest }, { noBackground: true, ...options });
}

/** Photoshop's frame animation, with frames numbered from 1 and delays in seconds. */
export function timeline(delays: number[], repeats = 0, activeFrame = 0): Partial<Psd> {
  const frames = delays.map((delay, index) => ({ id: index + 1, delay }));
  const animations = [{ id: 0, frames: frames.map(({ id }) => id), repeats, activeFrame }];
  return { imageResources: { animations: { frames, animations } } };
}
