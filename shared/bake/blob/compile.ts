import { isEqual } from '../../base/equality.ts';
import { UserError } from '../../base/errors.ts';
import { type FacingOfAnimation, mirrorFlips, poseOf } from '../../project/facings.ts';
import { layerOrderOf } from '../../project/layer-order.ts';
import { MAX_BAKED_ITEMS, MAX_SPRITES } from '../../project/limits.ts';
import { flipsOf, geometryOf, motionOf } from '../../project/pose-space.ts';
import { animationsOf, entryName, initialEntry, pivotOf, spritesById } from '../../project/queries.ts';
import type { Animation, AnimationSet, Pose, Project } from '../../project/schema.ts';
import { frameEnds } from '../../project/timing.ts';
import { animationId } from '../../runtime/blob/crc32.ts';
import type { PageImage } from '../../runtime/index.ts';
import { FACINGS, FILLS, ORDERS, STYLES } from '../../runtime/time/options.ts';
import { toTicks } from '../../runtime/time/ticks.ts';
import { addSlots, orderWriter, type PoseRow } from './compile-slots.ts';
import { spriteWriter } from './compile-sprites.ts';
import type { Layout } from './layout.ts';
import { unplayableEntries } from './playable.ts';
import { BlobWriter } from './writer.ts';

export type CompiledSet = Pick<AnimationSet, 'name' | 'initial' | 'entries'> & Partial<Dress>;
type Dress = Pick<AnimationSet, 'slots' | 'facingOrders'>;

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
  const dress = { slots: set.slots ?? [], facingOrders: set.facingOrders ?? [] };
  checkItemCount(set, animations);

  const places = new Map<string | undefined, number>(set.entries.map(({ id }, index) => [id, index]));
  const indexOfEntry = (id: string | undefined) => places.get(id) ?? -1;
  blob.add('set', {
    name: blob.text(set.name),
    initial: indexOfEntry(initialEntry(set)?.id),
    scale: layout.scale === 1 ? 0 : (layout.scale ?? 0),
    premultiplied: layout.premultiplied ? 1 : 0,
  });
  addPages(blob, layout);

  // The format requires pose n to belong to frame n. So every animation's first facing is written before any other
  // facing.
  const { addPoses, ...written } = poseWriter(blob, project, dress, layout);
  const drawnFacings = ({ facings }: Animation) => facings.filter(({ mirrors }) => !mirrors);
  const firstPoses = animations.map((animation) => addPoses(animation, drawnFacings(animation)[0]));

  const nameOfAnimation = (id: string) => names[animations.findIndex((animation) => animation.id === id)];
  animations.forEach((animation, index) => {
    addFrames(blob, animation, nameOfAnimation, layout);
    const drawn = drawnFacings(animation);
    const poseRuns = drawn.map((facing, order) => (order === 0 ? firstPoses[index] : addPoses(animation, facing)));
    for (const facing of animation.facings) {
      const original = drawn.findIndex(({ name }) => name === (facing.mirrors ?? facing.name));
      // A mirrored facing shares its original's poses, unless it orders the layers otherwise.
      const sharesPoses = isEqual(layerOrderOf(dress, facing), layerOrderOf(dress, drawn[original]));
      const firstPose = sharesPoses ? poseRuns[original] : addPoses(animation, facing);
      blob.add('facing', { direction: FACINGS.indexOf(facing.name), firstPose, flips: mirrorFlips(facing) });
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

  addSlots(blob, project, dress.slots, { ...written, scale: layout.scale ?? 1 });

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
  const partCount = set.slots?.flatMap(({ parts }) => parts).length ?? 0;
  let items = 0;
  for (const { frames } of animations) {
    for (const { markers, windows = [], poses } of frames) {
      items += markers.length + windows.length;
      for (const { boxes, points } of poses) items += 1 + partCount + boxes.length + points.length;
    }
    if (items > MAX_BAKED_ITEMS) {
      throw new UserError(
        `The set "${set.name}" has over ${MAX_BAKED_ITEMS} poses, boxes, points, windows and markers${partCount ? ', counting each part’s' : ''}; split it.`,
      );
    }
  }
}

/** Embedded maps follow all the embedded pages. */
function addPages(blob: BlobWriter, { pages }: Layout): void {
  const columnsOf = ({ file, checksum, fingerprint = '', bytes }: PageImage) => ({
    file: blob.text(file),
    checksum,
    fingerprint: blob.text(fingerprint),
    bytes: blob.embed(bytes),
  });
  const rows = pages.map(columnsOf);
  for (const [index, { width, height, maps = {} }] of pages.entries()) {
    for (const [name, map] of Object.entries(maps)) blob.add('map', { name: blob.text(name), ...columnsOf(map) });
    blob.add('page', { ...rows[index], width, height, maps: blob.count('map') });
  }
}

/** An effect is left out if `nameOf` does not find its animation in the set. */
function addFrames(
  blob: BlobWriter,
  animation: Animation,
  nameOf: (animationId: string) => string | undefined,
  { sounds }: Layout,
): void {
  const ends = frameEnds(animation);
  animation.frames.forEach((frame, index) => {
    for (const { name, payload, sound, effect } of frame.markers) {
      const spawned = effect && nameOf(effect.animation);
      blob.add('marker', {
        name: blob.text(name),
        payload: blob.json(payload),
        sound: blob.text((sound && sounds?.get(sound)) ?? ''),
        effect: blob.text(spawned ?? ''),
        point: blob.text((spawned && effect.point) ?? ''),
      });
    }
    for (const { name } of frame.windows ?? []) blob.add('window', { name: blob.text(name) });
    blob.add('frame', { end: ends[index], markers: blob.count('marker'), windows: blob.count('window') });
  });
}

/**
 * `addPoses` adds one facing's poses, with their sprites, boxes and points, and returns the row of the first. `poses`
 * lists all that it has added.
 */
function poseWriter(blob: BlobWriter, project: Pick<Project, 'sources'>, dress: Dress, layout: Layout) {
  const sprites = spritesById(project);
  const { scale = 1 } = layout;
  const addSprite = spriteWriter(blob, layout);
  const addOrder = orderWriter(blob, dress.slots);
  const poses: PoseRow[] = [];

  const addPose = (pose: Pose, facing: FacingOfAnimation | undefined) => {
    const sprite = pose.sprite === undefined ? undefined : sprites.get(pose.sprite)?.sprite;
    const pivot = pivotOf(sprite);
    const spriteRow = addSprite(sprite);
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
    const [motionX, motionY] = motionOf(pose);
    blob.add('pose', {
      sprite: spriteRow,
      offsetX: pose.offset[0] * scale,
      offsetY: pose.offset[1] * scale,
      flips: flipsOf(pose),
      boxes: blob.count('box'),
      points: blob.count('point'),
      order: dress.slots.length > 0 ? addOrder(layerOrderOf(dress, facing, pose)) : 0,
      motionX: motionX * scale,
      motionY: motionY * scale,
    });
  };

  const addPoses = (animation: Animation, facing: FacingOfAnimation | undefined): number => {
    const first = blob.count('pose');
    const ends = dress.slots.length > 0 ? frameEnds(animation) : [];
    for (const [index, frame] of animation.frames.entries()) {
      const pose = poseOf(frame, facing?.mirrors ?? facing?.name);
      addPose(pose, facing);
      poses.push({ pose, start: ends[index - 1] ?? 0 });
    }
    return first;
  };
  return { addPoses, addSprite, poses };
}
