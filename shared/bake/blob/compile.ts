import { UserError } from '../../base/errors.ts';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { scaledLength } from '../../image/resample.ts';
import { mirrorFlips, poseOf } from '../../project/facings.ts';
import { MAX_BAKED_ITEMS, MAX_SPRITES } from '../../project/limits.ts';
import { flipsOf, geometryOf } from '../../project/pose-space.ts';
import { animationsOf, entryName, facingsToDraw, initialEntry, pivotOf, spritesById } from '../../project/queries.ts';
import type { Animation, AnimationSet, Pose, Project, Sprite } from '../../project/schema.ts';
import { frameEnds } from '../../project/timing.ts';
import { animationId } from '../../runtime/blob/crc32.ts';
import { FACINGS, type Facing, FILLS, ORDERS, STYLES } from '../../runtime/time/options.ts';
import { toTicks } from '../../runtime/time/ticks.ts';
import { type Layout, NOTHING_PLACED } from './layout.ts';
import { unplayableEntries } from './playable.ts';
import { BlobWriter, type Row } from './writer.ts';

export type CompiledSet = Pick<AnimationSet, 'name' | 'initial' | 'entries'>;

/** Turns a set into a blob. It reads no pixels, and is cheap enough for the editor to call after every edit. */
export function compile(
  project: Pick<Project, 'sources' | 'animations'>,
  set: CompiledSet,
  layout: Layout,
): Uint8Array {
  const blob = new BlobWriter();
  const animations = animationsOf(project, set);
  const names = set.entries.map((entry) => entryName(project, entry));
  checkPlayable(set, animations, names);
  checkItemCount(set, animations);

  const places = new Map<string | undefined, number>(set.entries.map(({ id }, index) => [id, index]));
  const indexOfEntry = (id: string | undefined) => places.get(id) ?? -1;
  blob.add('set', {
    name: blob.text(set.name),
    initial: indexOfEntry(initialEntry(set)?.id),
    scale: layout.scale === 1 ? 0 : (layout.scale ?? 0),
    premultiplied: layout.premultiplied ? 1 : 0,
  });
  for (const page of layout.pages) {
    const [file, fingerprint] = [page.file, page.fingerprint ?? ''].map((text) => blob.text(text));
    blob.add('page', { ...page, file, fingerprint, bytes: blob.embed(page.bytes) });
  }

  // The format requires pose n to belong to frame n. So every animation's first facing is written before any other
  // facing.
  const addPoses = poseWriter(blob, project, layout);
  const firstPoses = animations.map((animation) => addPoses(animation, facingsToDraw(animation)[0]));

  animations.forEach((animation, index) => {
    addFrames(blob, animation);
    const drawn = facingsToDraw(animation);
    const poseRuns = drawn.map((facing, order) => (order === 0 ? firstPoses[index] : addPoses(animation, facing)));
    for (const { name, mirrors } of animation.facings) {
      const firstPose = poseRuns[drawn.indexOf(mirrors ?? name)];
      blob.add('facing', { direction: FACINGS.indexOf(name), firstPose, flips: mirrorFlips({ name, mirrors }) });
    }
    const next = indexOfEntry(set.entries[index].next);
    blob.add('animation', {
      id: animationId(names[index]),
      name: blob.text(names[index]),
      frames: blob.count('frame'),
      order: ORDERS.indexOf(animation.order),
      style: STYLES.indexOf(animation.style),
      fill: FILLS.indexOf(animation.fill),
      repeat: animation.repeat === 'forever' ? 0 : animation.repeat,
      repeatFor: toTicks(animation.repeatFor ?? 0),
      delay: toTicks(animation.delay),
      gap: toTicks(animation.gap),
      chained: next < 0 ? 0 : 1,
      next: Math.max(next, 0),
      facings: blob.count('facing'),
    });
  });

  if (blob.count('sprite') > MAX_SPRITES) {
    throw new UserError(`The set "${set.name}" shows over ${MAX_SPRITES} sprites; split it in two.`);
  }
  return blob.finish();
}

function checkPlayable(set: CompiledSet, animations: Animation[], names: string[]): void {
  if (animations.length === 0) throw new UserError(`The set "${set.name}" has no animations; add one.`);
  for (const [, reason] of unplayableEntries(set.name, animations, names)) throw new UserError(reason);
}

function checkItemCount(set: CompiledSet, animations: Animation[]): void {
  let items = 0;
  for (const { frames } of animations) {
    for (const { markers, poses } of frames) {
      items += markers.length;
      for (const { boxes, points } of poses) items += 1 + boxes.length + points.length;
    }
    if (items > MAX_BAKED_ITEMS) {
      throw new UserError(
        `The set "${set.name}" has over ${MAX_BAKED_ITEMS} poses, boxes, points and markers; split it.`,
      );
    }
  }
}

function addFrames(blob: BlobWriter, animation: Animation): void {
  const ends = frameEnds(animation);
  animation.frames.forEach((frame, index) => {
    for (const { name, payload } of frame.markers) {
      blob.add('marker', { name: blob.text(name), payload: blob.json(payload) });
    }
    blob.add('frame', { end: ends[index], markers: blob.count('marker') });
  });
}

/** Returns a function that adds a sprite and returns its row. Sprites that are equal in every column share a row. */
function spriteWriter(blob: BlobWriter, { sprites, scale = 1 }: Layout) {
  // Only sprites at the same position in the pages can be equal, and that is rare. So keys are built only once a second
  // sprite turns up at a position.
  const firstByPlace = new Map<number, { row: Row<'sprite'>; index: number }>();
  const byKey = new Map<string, number>();
  const keyOf = (row: Row<'sprite'>) => Object.values(row).join();

  return (sprite: Sprite | undefined): number => {
    const { page, x, y, width, height, offsetX, offsetY } = (sprite && sprites.get(sprite.id)) ?? NOTHING_PLACED;
    const pivot = pivotOf(sprite);
    const row = {
      page,
      x,
      y,
      width,
      height,
      offsetX,
      offsetY,
      sourceWidth: scaledLength(sprite?.width ?? 0, scale),
      sourceHeight: scaledLength(sprite?.height ?? 0, scale),
      pivotX: pivot[0] * scale,
      pivotY: pivot[1] * scale,
    };
    const place = (page * MAX_IMAGE_SIDE + y) * MAX_IMAGE_SIDE + x;
    const first = firstByPlace.get(place);
    if (first) byKey.set(keyOf(first.row), first.index);
    const index = (first && byKey.get(keyOf(row))) ?? blob.add('sprite', row);
    if (first) byKey.set(keyOf(row), index);
    else firstByPlace.set(place, { row, index });
    return index;
  };
}

/**
 * Returns a function that adds one facing's poses, with their sprites, boxes and points, and returns the row of the
 * first pose.
 */
function poseWriter(blob: BlobWriter, project: Pick<Project, 'sources'>, layout: Layout) {
  const sprites = spritesById(project);
  const { scale = 1 } = layout;
  const spriteRowOf = spriteWriter(blob, layout);

  const addPose = (pose: Pose) => {
    const sprite = pose.sprite === undefined ? undefined : sprites.get(pose.sprite)?.sprite;
    const pivot = pivotOf(sprite);
    const spriteRow = spriteRowOf(sprite);
    for (const box of pose.boxes) {
      const { x, y, width, height } = geometryOf(box, pose, pivot);
      const values =
        box.values.length > 0 ? Object.fromEntries(box.values.map((it) => [it.name, it.value])) : undefined;
      blob.add('box', {
        name: blob.text(box.name),
        x: x * scale,
        y: y * scale,
        width: width * scale,
        height: height * scale,
        values: blob.json(values),
      });
    }
    for (const point of pose.points) {
      const { x, y, angle } = geometryOf(point, pose, pivot);
      blob.add('point', { name: blob.text(point.name), x: x * scale, y: y * scale, angle });
    }
    blob.add('pose', {
      sprite: spriteRow,
      offsetX: pose.offset[0] * scale,
      offsetY: pose.offset[1] * scale,
      flips: flipsOf(pose),
      boxes: blob.count('box'),
      points: blob.count('point'),
    });
  };

  return (animation: Animation, facing: Facing | undefined): number => {
    const first = blob.count('pose');
    for (const frame of animation.frames) addPose(poseOf(frame, facing));
    return first;
  };
}
