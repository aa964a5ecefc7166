/** The three ways to read a PSD's layers: as one sheet, as Photoshop's timeline, or each as a frame. */
import type { Notices } from '../../../base/notices.ts';
import { uniqueName } from '../../../project/names.ts';
import type { ArtFrame, Clip } from '../art.ts';
import { browserDelay, shortDelayNotices } from '../raster/animation.ts';
import type { LayerState, PsdDocument, PsdLayer } from './document.ts';
import { addsToFrameBefore, delayOf, type LayerAnimation } from './layer-frames.ts';

/** One image to draw. */
export interface View extends Pick<ArtFrame, 'name' | 'duration'> {
  /** Gives nothing for a layer that is not drawn. */
  stateOf(layer: PsdLayer): LayerState | undefined;
}

export interface Reading {
  /** Whether a layer is used when the artist has not chosen. */
  usesByDefault(layer: PsdLayer): boolean;
  /** `isUsed` takes account of the artist's choices. A sheet has no clips. */
  arrange(isUsed: (layer: PsdLayer) => boolean): { views: View[]; clips?: Clip[] };
}

const LOOP = { order: 'forward', style: 'loop', repeat: 'forever' } as const;

export const AS_SHEET: Reading = {
  usesByDefault: ({ saved }) => saved.visible,
  arrange: (isUsed) => ({ views: [{ stateOf: (layer) => (isUsed(layer) ? layer.saved : undefined) }] }),
};

/** A layer that no frame shows, and that the artist switches on, shows in them all. */
export function asTimeline({ frames, repeat }: NonNullable<PsdDocument['timeline']>, notices: Notices): Reading {
  const stateIn = (layer: PsdLayer, id: number) => layer.states.get(id) ?? layer.saved;
  const known = new Map<PsdLayer, boolean>();
  const usesByDefault = (layer: PsdLayer) => {
    if (!known.has(layer))
      known.set(
        layer,
        frames.some(({ id }) => stateIn(layer, id).visible),
      );
    return known.get(layer) === true;
  };
  for (const notice of shortDelayNotices(frames)) notices.add(notice);
  return {
    usesByDefault,
    arrange: (isUsed) => ({
      views: frames.map(({ id, delay }) => ({
        duration: browserDelay(delay),
        stateOf(layer) {
          const state = stateIn(layer, id);
          return isUsed(layer) && (state.visible || !usesByDefault(layer)) ? state : undefined;
        },
      })),
      clips: [{ ...LOOP, frames: [...frames.keys()], repeat }],
    }),
  };
}

const withGroups = (layer?: PsdLayer): PsdLayer[] => (layer ? [layer, ...withGroups(layer.parent)] : []);

/** A frame shows its own layer, hidden or not, and the visible layers beside it that are no frame. */
export function asLayerFrames(animations: LayerAnimation[]): Reading {
  const framing = new Set(animations.flatMap(({ frames }) => frames.flatMap(withGroups)));
  const viewOf = (frames: PsdLayer[], index: number, isUsed: (layer: PsdLayer) => boolean): View => {
    let first = index;
    while (first > 0 && addsToFrameBefore(frames[first])) first--;
    const frame = frames[index];
    const own = new Set([...frames.slice(first, index), ...withGroups(frame)]);
    return {
      name: frame.name,
      duration: delayOf(frame),
      stateOf: (layer) => (isUsed(layer) && (own.has(layer) || !framing.has(layer)) ? layer.saved : undefined),
    };
  };
  return {
    usesByDefault: (layer) => framing.has(layer) || layer.saved.visible,
    arrange(isUsed) {
      const views: View[] = [];
      const clips: Clip[] = [];
      const names = new Set<string>();
      for (const animation of animations) {
        const used = animation.frames.filter((frame) => withGroups(frame).every(isUsed));
        const name = uniqueName(animation.name?.trim() || 'frames', names);
        const isNamed = animation.name !== undefined || animations.length > 1;
        names.add(name);
        if (used.length === 0) continue;
        clips.push({ ...(isNamed && { name }), ...LOOP, frames: used.map((_, index) => views.length + index) });
        views.push(...used.map((_, index) => viewOf(used, index, isUsed)));
      }
      return { views, clips };
    },
  };
}
