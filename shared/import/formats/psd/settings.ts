/** What Photoshop's settings for a layer and for its timeline become. */
import type { BlendMode, Layer, Psd } from 'ag-psd';
import type { Point } from '../../../base/geometry.ts';
import { clamp } from '../../../base/math.ts';
import { BLENDS_BY_NAME, type Blend } from '../../../image/blend.ts';
import type { LayerState, PsdDocument } from './document.ts';

const BLENDS: Partial<Record<BlendMode, Blend>> = {
  ...BLENDS_BY_NAME,
  'color dodge': BLENDS_BY_NAME.colorDodge,
  'color burn': BLENDS_BY_NAME.colorBurn,
  'hard light': BLENDS_BY_NAME.hardLight,
  'soft light': BLENDS_BY_NAME.softLight,
  'linear dodge': BLENDS_BY_NAME.addition,
};

export function blendOf({ blendMode = 'normal' }: Layer): Blend | undefined {
  return blendMode === 'pass through' ? undefined : (BLENDS[blendMode] ?? BLENDS_BY_NAME.normal);
}

function hasEffects({ effects, animationFrames = [] }: Layer): boolean {
  return [effects, ...animationFrames.map((frame) => frame.effects)].some(
    (all) => all && !all.disabled && Object.values(all).some((kind) => [kind].flat().some((effect) => effect?.enabled)),
  );
}

export function undrawnParts(layer: Layer): string[] {
  const { blendMode = 'normal', vectorFill, vectorMask, mask, blendingRanges, left = 0, right = 0 } = layer;
  const ranges = [blendingRanges?.compositeGrayBlendSource, blendingRanges?.compositeGraphBlendDestinationRange];
  const usesBlendIf = ranges.some((range) => range && (range[1] > 0 || range[2] < 255));
  const parts = {
    'Layer effects were left out': hasEffects(layer),
    'Adjustment and fill layers were left out': layer.adjustment || (vectorFill && right <= left),
    // A shape's pixels are cut to its outline already.
    'Vector masks were ignored': vectorMask && !vectorMask.disable && !vectorFill && !mask?.fromVectorData,
    'Feathered masks were drawn sharp': mask?.userMaskFeather && !mask.disabled,
    'Blend If and knockout were ignored': usesBlendIf || layer.knockout,
    'Layers with a rare blend mode were drawn as Normal': blendMode !== 'pass through' && !BLENDS[blendMode],
    'Times and keyframes on the video timeline were ignored': layer.timeline?.tracks?.some(
      ({ keys }) => keys.length > 1,
    ),
  };
  return Object.entries(parts).flatMap(([notice, applies]) => (applies ? notice : []));
}

const ORIGIN = { x: 0, y: 0 };
const share = (value: number) => clamp(value || 0, 0, 1);

export function savedState({ hidden, opacity = 1, fillOpacity = 1 }: Layer): LayerState {
  return { visible: !hidden, opacity: share(opacity * fillOpacity), offset: ORIGIN, maskOffset: ORIGIN };
}

/**
 * Each entry holds only what differs from the one before. The layer's own rectangle is where it is in the frame that was
 * active when the file was saved, so offsets are counted from that frame's.
 */
export function timelineStates(layer: Layer, activeId: number | undefined): Map<number, LayerState> {
  const { opacity = 1, fillOpacity = 1, animationFrames = [] } = layer;
  let last = { enable: true, opacity, fillOpacity, offset: ORIGIN, maskOffset: ORIGIN, frames: [] as number[] };
  const entries = animationFrames.map((entry) => {
    last = { ...last, ...entry, frames: Array.isArray(entry.frames) ? entry.frames : [] };
    return last;
  });
  const active = entries.find(({ frames }) => frames.some((id) => id === activeId));
  const from = (origin: Point = ORIGIN, { x, y }: Point) => ({ x: (x - origin.x) | 0, y: (y - origin.y) | 0 });
  return new Map(
    entries.flatMap((entry) => {
      const state = {
        visible: Boolean(entry.enable),
        opacity: share(entry.opacity * entry.fillOpacity),
        offset: from(active?.offset, entry.offset),
        maskOffset: from(active?.maskOffset, entry.maskOffset),
      };
      return entry.frames.map((id) => [id, state] as const);
    }),
  );
}

export function timelineOf({ imageResources }: Psd): (PsdDocument['timeline'] & { activeId?: number }) | undefined {
  const { frames = [], animations = [] } = imageResources?.animations ?? {};
  const [{ frames: ids = [], repeats = 0, activeFrame = 0 } = {}] = animations;
  if (!Array.isArray(ids) || ids.length < 2) return undefined;
  const delays = new Map(frames.map(({ id, delay }) => [id, Math.round(delay * 1000) || 0]));
  return {
    frames: ids.map((id) => ({ id, delay: delays.get(id) ?? 0 })),
    repeat: Number.isInteger(repeats) && repeats > 0 ? repeats : 'forever',
    activeId: ids[activeFrame],
  };
}
