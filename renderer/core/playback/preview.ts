/** The editor shows an animation by compiling it to a blob, as a bake does, and loading that as a game does. */

import { shallow } from 'zustand/shallow';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { BLANK_PAGE, type Placed } from '../../../shared/bake/blob/layout.ts';
import { liesWithin, type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { drawnFacing, mirrorFlips, nearestOf, poseOf } from '../../../shared/project/facings.ts';
import { toPivotSpace } from '../../../shared/project/pose-space.ts';
import { pivotOf, spriteIdsIn, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, Frame, Pose, Project, Source } from '../../../shared/project/schema.ts';
import { FLIP_X } from '../../../shared/runtime/blob/format.ts';
import { type Facing, loadSet, type SpriteSet } from '../../../shared/runtime/index.ts';
import { useArt } from '../art/art.ts';
import { imagesOf } from '../art/fitted.ts';

export interface Preview {
  set: SpriteSet;
  /** The source images: nothing is packed for a preview. */
  pages: ImageBitmap[];
  /** The area that the animation draws in any frame and facing, relative to the pivot. */
  bounds: Rect;
  /** The visible part of each pose that has one, in the first facing. */
  inks: Rect[];
  firstFacing?: Facing;
}

/** The one entry's name. It never changes, so a player keeps its place when the animation is renamed. */
export const PREVIEW_ENTRY = 'preview';

const BOUNDS_OF_NOTHING: Rect = { x: -16, y: -32, width: 32, height: 32 };

const previews = new WeakMap<Animation, { sources: unknown; art: unknown; drawn: unknown[]; preview: Preview }>();

/** Undefined for an animation with no frames. It is cached until the animation, its sprites or the art change. */
export function previewOf(
  { sources }: Pick<Project, 'sources'>,
  animation: Animation | undefined,
): Preview | undefined {
  if (!animation?.frames.length) return undefined;
  const art = useArt.getState();
  const known = previews.get(animation);
  if (known?.sources === sources && known.art === art) return known.preview;

  const located = spritesById({ sources });
  const drawn = [...spriteIdsIn([animation])].flatMap((id) => {
    const { source, sprite } = located.get(id) ?? {};
    return [sprite, imagesOf(source)];
  });
  const preview = known && shallow(known.drawn, drawn) ? known.preview : buildPreview(sources, animation, imagesOf);
  previews.set(animation, { sources, art, drawn, preview });
  return preview;
}

/** Compiles an animation onto the pictures that `picturesOf` gives. A sprite that has none draws nothing. */
export function buildPreview(
  sources: Source[],
  animation: Animation,
  picturesOf: (source: Source) => ImageBitmap[] | undefined,
): Preview {
  const located = spritesById({ sources });
  const pages: ImageBitmap[] = [];
  const placed = new Map<string, Placed>();
  for (const id of spriteIdsIn([animation])) {
    const { source, sprite } = located.get(id) ?? {};
    const image = source && sprite && picturesOf(source)?.[sprite.image];
    if (!image || !liesWithin(sprite, image)) continue;
    if (!pages.includes(image)) pages.push(image);
    const { x, y, width, height } = sprite;
    placed.set(id, { page: pages.indexOf(image), x, y, width, height, offsetX: 0, offsetY: 0 });
  }
  const layout = {
    pages: (pages.length > 0 ? pages : [BLANK_PAGE]).map(({ width, height }) => ({
      file: '',
      width,
      height,
      checksum: 0,
    })),
    sprites: placed,
  };
  const entries = [{ id: PREVIEW_ENTRY, name: PREVIEW_ENTRY, animation: animation.id }];
  const blob = compile({ sources, animations: [animation] }, { name: PREVIEW_ENTRY, entries }, layout);
  const inks = inksFacing({ sources }, animation);
  const turned = animation.facings.slice(1).flatMap(({ name }) => inksFacing({ sources }, animation, name));
  const bounds = unionOf([...inks, ...turned]) ?? BOUNDS_OF_NOTHING;
  return { set: loadSet(blob), pages, inks, bounds, firstFacing: animation.facings[0]?.name };
}

/** The visible part of a pose, from the pivot. Undefined for an empty one. */
export function inkOf(project: Pick<Project, 'sources'>, pose: Pose): Rect | undefined {
  const sprite = spritesById(project).get(pose.sprite ?? '')?.sprite;
  if (!sprite?.ink[2]) return undefined;
  const [x, y, width, height] = sprite.ink;
  return toPivotSpace({ x, y, width, height }, pose, pivotOf(sprite));
}

/** The visible part of a frame as a facing shows it, mirror included. */
export function inkFacing(
  project: Pick<Project, 'sources'>,
  animation: Animation,
  frame: Frame,
  facing?: Facing,
): Rect | undefined {
  const ink = inkOf(project, poseOf(frame, drawnFacing(animation, facing)));
  const flips = mirrorFlips(nearestOf(animation.facings, facing));
  if (!ink || !flips) return ink;
  return flips === FLIP_X ? { ...ink, x: -ink.x - ink.width } : { ...ink, y: -ink.y - ink.height };
}

export function inksFacing(project: Pick<Project, 'sources'>, animation: Animation, facing?: Facing): Rect[] {
  return animation.frames.flatMap((frame) => inkFacing(project, animation, frame, facing) ?? []);
}
