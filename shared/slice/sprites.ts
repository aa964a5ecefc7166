/** Turns cut rectangles into a source's sprites. */
import { contentHash, signature } from '../image/fingerprint.ts';
import { cropInk, type Image, inkBounds, type Rect } from '../image/image.ts';
import { overlapArea } from '../image/rect.ts';
import { idMaker } from '../project/names.ts';
import { getById, posesOf, spriteIdsIn } from '../project/queries.ts';
import type { Project, Slicing, Sprite } from '../project/schema.ts';

export type Cutout = Omit<Sprite, 'id' | 'pivot' | 'retired'>;

export function describeCutout(image: Image, area: Rect): Cutout {
  const ink = inkBounds(image, area) ?? { ...area, width: 0, height: 0 };
  const drawing = cropInk(image, ink);
  return {
    image: 0,
    x: area.x,
    y: area.y,
    width: area.width,
    height: area.height,
    ink: [ink.x - area.x, ink.y - area.y, ink.width, ink.height],
    hash: contentHash(drawing),
    signature: signature(drawing),
  };
}

export interface Sliced {
  size: [number, number];
  slicing: Slicing;
  cutouts: Cutout[];
}

/**
 * Replaces a source's sprites without breaking a frame. A sprite in use, or with a pivot of its own, passes its id
 * to the cutout that mostly covers the same pixels; pivot, boxes and points stay on the drawing. One in use that no
 * cutout succeeds is kept as it is. Returns how many were kept so.
 */
export function applySlicing(project: Project, sourceId: string, { size, slicing, cutouts }: Sliced): number {
  const source = getById(project.sources, sourceId);
  const used = spriteIdsIn(project.animations);
  const nextId = idMaker(
    's',
    project.sources.flatMap(({ sprites }) => sprites),
  );
  const successorOf = successorFinder(cutouts);
  const predecessors = new Map<Cutout, Sprite>();
  const kept: Sprite[] = [];
  for (const sprite of source.sprites) {
    if (!used.has(sprite.id) && !sprite.pivot) continue;
    const successor = successorOf({ ...sprite });
    if (successor && !predecessors.has(successor)) predecessors.set(successor, sprite);
    else if (used.has(sprite.id)) kept.push({ ...sprite, retired: true });
  }

  const placeOf = ({ x, y, width, height }: Rect) => [x, y, width, height].join();
  const idsByPlace = new Map(source.sprites.map((sprite) => [placeOf(sprite), sprite.id]));
  const taken = new Set([...predecessors.values(), ...kept].map((sprite) => sprite.id));
  const shifts = new Map<string | undefined, [number, number]>();
  const sprites = cutouts.map((cutout): Sprite => {
    const old = predecessors.get(cutout);
    if (!old) {
      const unchangedId = idsByPlace.get(placeOf(cutout));
      return { id: unchangedId && !taken.has(unchangedId) ? unchangedId : nextId(), ...cutout };
    }
    const [dx, dy] = [old.x - cutout.x, old.y - cutout.y];
    if (dx || dy) shifts.set(old.id, [dx, dy]);
    return { id: old.id, ...cutout, ...(old.pivot && { pivot: [old.pivot[0] + dx, old.pivot[1] + dy] }) };
  });

  for (const pose of project.animations.flatMap(posesOf)) {
    const shift = shifts.get(pose.sprite);
    if (!shift) continue;
    for (const shape of [...pose.boxes, ...pose.points]) {
      shape.x += shift[0];
      shape.y += shift[1];
    }
  }
  source.size = size;
  source.slicing = slicing;
  source.sprites = [...sprites, ...kept];
  return kept.length;
}

/**
 * Gives a function that finds the cutout with which a sprite shares more than half of their joint area. Cells do
 * not overlap, so there is one at most. It must hold the sprite's middle, so only the rows there are searched.
 */
function successorFinder(cutouts: Cutout[]): (sprite: Rect) => Cutout | undefined {
  const rowsByBand = new Map<string, Cutout[]>();
  for (const cutout of cutouts) {
    const band = `${cutout.y},${cutout.height}`;
    const row = rowsByBand.get(band) ?? [];
    rowsByBand.set(band, row);
    row.push(cutout);
  }
  const rows = [...rowsByBand.values()];
  return (sprite) => {
    const middle = sprite.y + sprite.height / 2;
    const succeeds = (cutout: Cutout) => {
      const shared = overlapArea(sprite, cutout);
      return 2 * shared > sprite.width * sprite.height + cutout.width * cutout.height - shared;
    };
    for (const row of rows) {
      const successor = row[0].y <= middle && middle < row[0].y + row[0].height && row.find(succeeds);
      if (successor) return successor;
    }
    return undefined;
  };
}
