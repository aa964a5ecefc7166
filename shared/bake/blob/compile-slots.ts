/** Writes a set's slots, their parts, and what each part draws on each pose. */
import { hungPivot, hungPoses } from '../../project/hung.ts';
import type { LayerOrder } from '../../project/layer-order.ts';
import { initialPart, partCell, partSpriteId } from '../../project/parts.ts';
import { flipsOf, geometryOf } from '../../project/pose-space.ts';
import { pivotOf, spritesById } from '../../project/queries.ts';
import type { Part, Pose, Project, Slot } from '../../project/schema.ts';
import { FLIP_X, FLIP_Y } from '../../runtime/blob/format.ts';
import type { AddSprite } from './compile-sprites.ts';
import type { BlobWriter, Row } from './writer.ts';

type Art = Pick<Project, 'sources' | 'animations'>;

/** A row of the pose table: its pose, and the ticks from its animation's first frame to its own. */
export interface PoseRow {
  pose: Pose;
  start: number;
}

/** Returns a function that adds an order of layers, once, and returns its number. */
export function orderWriter(blob: BlobWriter, slots: readonly Slot[]) {
  const numbers = new Map<string, number>();
  return (order: LayerOrder): number => {
    const key = JSON.stringify(order);
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      for (const layer of order) blob.add('order', { slot: slots.findIndex(({ name }) => name === layer) + 1 });
    }
    return numbers.get(key) as number;
  };
}

/** `poses` must be all the rows of the pose table. */
export function addSlots(
  blob: BlobWriter,
  project: Art,
  slots: readonly Slot[],
  { poses, addSprite, scale }: { poses: readonly PoseRow[]; addSprite: AddSprite; scale: number },
): void {
  for (const slot of slots) {
    for (const part of slot.parts) {
      const layerOf = (part.hung ? hungLayers : sheetLayers)(project, part, addSprite);
      for (const pose of poses) {
        const layer = layerOf(pose) ?? { sprite: addSprite(), offsetX: 0, offsetY: 0, flips: 0, angle: 0 };
        blob.add('layer', { ...layer, offsetX: layer.offsetX * scale, offsetY: layer.offsetY * scale });
      }
      blob.add('part', { name: blob.text(part.name) });
    }
    const initial = slot.parts.indexOf(initialPart(slot) as Part) + 1;
    blob.add('slot', { name: blob.text(slot.name), parts: blob.count('part'), initial });
  }
}

/** Gives a part's layer on a pose, before scaling, or undefined if it has none there. */
type LayerOf = (row: PoseRow) => Row<'layer'> | undefined;

function sheetLayers(project: Art, part: Part, addSprite: AddSprite): LayerOf {
  const sprites = spritesById(project);
  return ({ pose }) => {
    const located = sprites.get(pose.sprite ?? '');
    const sheet = part.sheets.find(({ source }) => source === located?.source.id);
    if (!located || !sheet) return undefined;
    const { source, sprite } = located;
    const { area, shift } = partCell(source, sheet, sprite);
    const [pivotX, pivotY] = pivotOf(sprite);
    const pivot: [number, number] = [pivotX - shift.x, pivotY - shift.y];
    const row = addSprite({ id: partSpriteId(part, sprite.id), width: area.width, height: area.height, pivot });
    return { sprite: row, offsetX: pose.offset[0], offsetY: pose.offset[1], flips: flipsOf(pose), angle: 0 };
  };
}

function hungLayers(project: Art, { hung }: Part, addSprite: AddSprite): LayerOf {
  const sprites = spritesById(project);
  const spriteOf = (pose: Pose) => sprites.get(pose.sprite ?? '')?.sprite;
  const poseAt = hung && hungPoses(project, hung);
  return ({ pose, start }) => {
    const point = pose.points.find(({ name }) => name === hung?.point);
    const own = poseAt?.(start);
    const sprite = own && spriteOf(own);
    if (!point || !sprite) return undefined;
    const pivot = hungPivot(own, sprite);
    const { x, y } = geometryOf(point, pose, pivotOf(spriteOf(pose)));
    const flips = flipsOf(pose);
    const angle = flips === FLIP_X || flips === FLIP_Y ? -point.angle : point.angle;
    return { sprite: addSprite({ ...sprite, pivot }), offsetX: x, offsetY: y, flips: flips ^ flipsOf(own), angle };
  };
}
