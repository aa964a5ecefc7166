/** Flattens an outfit: the body and its parts become one sprite for each pose, in a set with no slots. */
import { isEqual } from '../../base/equality.ts';
import { type Rect, totalArea, unionOf } from '../../base/geometry.ts';
import { checkDecodedSize } from '../../image/size-limits.ts';
import { type FacingOfAnimation, mirrorFlips, poseOf } from '../../project/facings.ts';
import { hungPivot, hungPoses } from '../../project/hung.ts';
import { layerOrderOf } from '../../project/layer-order.ts';
import { partCell, partSpriteId } from '../../project/parts.ts';
import { animationsOf, pivotOf, spritesById } from '../../project/queries.ts';
import type { Animation, AnimationSet, Part, Pose, Project, Sprite } from '../../project/schema.ts';
import { frameEnds } from '../../project/timing.ts';
import { FLIP_X, FLIP_Y } from '../../runtime/blob/format.ts';
import type { Drawing } from '../atlas/drawing-maps.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';
import { boundsOfLayer, type StackedLayer, stackLayers } from './stack-layers.ts';

/** What `compile` takes, and the pixels of the sprites that it shows. */
export interface Look {
  project: Project;
  set: AnimationSet;
  sprites: AtlasSprite[];
}

/** The drawings of a pose from back to front, in the pixels of the body's sprite, before the pose flips and moves it. */
interface Stack {
  body?: Sprite;
  layers: StackedLayer[];
  label(): string;
}

const ORIGIN = { x: 0, y: 0 };
const UNMOVED = { pivot: ORIGIN, at: ORIGIN, flipX: false, flipY: false, angle: 0 };

/** Returns a function that lists a pose's layers. `start` is the ticks from its animation's first frame to its own. */
function layerFinder({ project, set, sprites }: Look) {
  const index = spritesById(project);
  const pixels = new Map(sprites.map((sprite) => [sprite.id, sprite]));
  const placed = (id: string | undefined, placing = {}): StackedLayer[] => {
    const sprite = pixels.get(id ?? '');
    return sprite ? [{ sprite, ...UNMOVED, ...placing }] : [];
  };
  const finderOf = (part: Part): ((pose: Pose, start: number) => StackedLayer[]) => {
    const { hung } = part;
    if (!hung) {
      return (pose) => {
        const body = index.get(pose.sprite ?? '');
        const sheet = part.sheets.find(({ source }) => source === body?.source.id);
        if (!body || !sheet) return [];
        return placed(partSpriteId(part, body.sprite.id), { at: partCell(body.source, sheet, body.sprite).shift });
      };
    }
    const poseAt = hungPoses(project, hung);
    return (pose, start) => {
      const [point, own] = [pose.points.find(({ name }) => name === hung.point), poseAt(start)];
      const sprite = index.get(own.sprite ?? '')?.sprite;
      if (!point || !sprite) return [];
      const [[x, y], { flipX, flipY }] = [hungPivot(own, sprite), own];
      return placed(sprite.id, { pivot: { x, y }, at: { x: point.x, y: point.y }, flipX, flipY, angle: point.angle });
    };
  };
  const finders = new Map(set.slots.map(({ name, parts }) => [name, parts.map(finderOf)]));
  return (pose: Pose, facing: FacingOfAnimation | undefined, start: number) =>
    layerOrderOf(set, facing, pose).flatMap((slot) =>
      slot === null ? placed(pose.sprite) : (finders.get(slot)?.[0]?.(pose, start) ?? []),
    );
}

/** A copy in which a mirrored facing that orders the layers otherwise than its original has poses of its own. */
function withOwnPoses(set: AnimationSet, animation: Animation) {
  const original = ({ mirrors }: FacingOfAnimation) => animation.facings.find(({ name }) => name === mirrors);
  const apart = animation.facings.filter(
    (facing) => facing.mirrors && !isEqual(layerOrderOf(set, facing), layerOrderOf(set, original(facing))),
  );
  const mirrored = (pose: Pose, facing: FacingOfAnimation): Pose => {
    const [flipX, flipY] = [FLIP_X, FLIP_Y].map((flip) => (mirrorFlips(facing) & flip) > 0);
    const offset: Pose['offset'] = [
      flipX ? 0 - pose.offset[0] : pose.offset[0],
      flipY ? 0 - pose.offset[1] : pose.offset[1],
    ];
    return { ...pose, facing: facing.name, flipX: pose.flipX !== flipX, flipY: pose.flipY !== flipY, offset };
  };
  return {
    ...animation,
    facings: animation.facings.map((facing) => (apart.includes(facing) ? { name: facing.name } : facing)),
    frames: animation.frames.map((frame) => ({
      ...frame,
      poses: [
        ...frame.poses.map((pose) => ({ ...pose })),
        ...apart.map((facing) => mirrored(poseOf(frame, facing.mirrors), facing)),
      ],
    })),
  };
}

/** Each slot of the look's set is taken to wear its first part. Boxes and points stay where they are from the pivot. */
export function flattenOutfit(look: Look): Look {
  const { project, set } = look;
  const [index, layersOf] = [spritesById(project), layerFinder(look)];
  const ranks = new Map(look.sprites.map((sprite, rank) => [sprite, rank]));
  const stacks = new Map<string, Stack & { poses: Pose[] }>();

  const animations = [...new Set(animationsOf(project, set))].map((original) => {
    const [animation, ends] = [withOwnPoses(set, original), frameEnds(original)];
    for (const [frame, { poses }] of animation.frames.entries()) {
      for (const pose of poses) {
        const facing = original.facings.find(({ name }) => name === pose.facing);
        const layers = layersOf(pose, facing, ends[frame - 1] ?? 0);
        if (layers.length === 0) continue;
        const key = JSON.stringify(layers.map(({ sprite, ...placing }) => [ranks.get(sprite), placing]));
        const label = () => `Frame ${frame + 1} of "${original.name}" in the set "${set.name}", with its parts,`;
        const stack = stacks.get(key) ?? { body: index.get(pose.sprite ?? '')?.sprite, layers, label, poses: [] };
        stacks.set(key, stack);
        stack.poses.push(pose);
      }
    }
    return animation;
  });

  // They are sorted, so that reordering frames does not change the pages.
  const sorted = [...stacks].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, stack]) => stack);
  const canvases = canvasesOf(set, sorted);
  const flat = sorted.map(({ body, layers, label, poses }, rank) => {
    const { x, y, width, height } = canvases[rank];
    const [id, area, [pivotX, pivotY]] = [`outfit ${rank}`, { ...ORIGIN, width, height }, pivotOf(body)];
    const moved = <Shape extends { x: number; y: number }>(shape: Shape) => ({
      ...shape,
      x: shape.x - x,
      y: shape.y - y,
    });
    for (const pose of poses)
      Object.assign(pose, { sprite: id, boxes: pose.boxes.map(moved), points: pose.points.map(moved) });
    const sprite: Sprite = {
      id,
      image: 0,
      ...area,
      pivot: [pivotX - x, pivotY - y],
      ink: [0, 0, width, height],
      hash: '',
      signature: '',
    };
    return { sprite, pixels: paintedOnDemand({ id, area, label }, layers, canvases[rank]) };
  });
  const sprites = flat.map(({ sprite }) => sprite);
  return {
    project: { ...project, animations, sources: project.sources.slice(0, 1).map((source) => ({ ...source, sprites })) },
    set: { ...set, slots: [], facingOrders: [] },
    sprites: flat.map(({ pixels }) => pixels),
  };
}

/** The pixels are painted when they are first read, which a bake whose pages are cached never does. */
function paintedOnDemand(
  sprite: Pick<AtlasSprite, 'id' | 'area' | 'label'>,
  layers: StackedLayer[],
  canvas: Rect,
): AtlasSprite {
  let painted: Drawing | undefined;
  const paint = () => {
    painted ??= stackLayers(layers, canvas);
    return painted;
  };
  const steps = JSON.stringify([canvas, layers.map(({ sprite: _, ...placing }) => placing)]);
  return {
    ...sprite,
    recipe: { sprites: layers.map((layer) => layer.sprite), steps },
    get image() {
      return paint();
    },
    get maps() {
      return paint().maps;
    },
  };
}

/** All start at one corner, so that a set that is scaled has every pose on the same grid of pixels. */
function canvasesOf(set: AnimationSet, stacks: readonly Stack[]): Rect[] {
  const bounds = stacks.map(({ body, layers }) => {
    const cell = { ...ORIGIN, width: body?.width ?? 1, height: body?.height ?? 1 };
    return unionOf([cell, ...layers.flatMap((layer) => boundsOfLayer(layer) ?? [])]) as Rect;
  });
  const { x, y, width, height } = unionOf(bounds) ?? { ...ORIGIN, width: 0, height: 0 };
  const canvases = bounds.map((each) => ({ x, y, width: each.x + each.width - x, height: each.y + each.height - y }));
  checkDecodedSize(`The set "${set.name}", with its parts flattened,`, width, height, totalArea(canvases));
  return canvases;
}
