/**
 * Finds drawings that are cut off at the edge of their cell. Touching the edge, as feet, tiles and trimmed art do, is
 * fine.
 */
import { type Image, pixelsOf } from '../../image/image.ts';
import { fileNameOf, type LocatedSprite, spritesById } from '../../project/queries.ts';
import { isGrid, type Project, type Source, type Sprite } from '../../project/schema.ts';
import { atFrames, type Problem } from '../problem.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';

const SIDES = ['left', 'right', 'top', 'bottom'] as const;
type Side = (typeof SIDES)[number];

/** Pixels fainter than this are glow or dust, and losing them does not matter. */
const LEAST_ALPHA = 64;
/** A drawing has an outline if this share of its rim is one colour. */
const OUTLINED = 0.8;
/** A shorter break in an outline may be a highlight. */
const LEAST_OPENING = 3;
/** The number of scan lines on each side that are used to sample a drawing's rim. */
const RIM_LINES = 24;

/** A cell seen from one side. */
interface Edge {
  length: number;
  /** The cell's size at right angles to the edge. */
  depth: number;
  /**
   * Returns 0 for a pixel that is faint or outside the image. `inward` is 0 at the cell's outermost pixels, and
   * negative beyond them.
   */
  colorAt(along: number, inward: number): number;
}

function edgeOf(image: Image, { x, y, width, height }: Sprite, side: Side): Edge {
  const pixels = pixelsOf(image);
  const at = (column: number, row: number) => {
    const isInside = column >= 0 && row >= 0 && column < image.width && row < image.height;
    const color = isInside ? pixels[row * image.width + column] : 0;
    return color >>> 24 < LEAST_ALPHA ? 0 : color;
  };
  const colorAt: Edge['colorAt'] = {
    left: (along: number, inward: number) => at(x + inward, y + along),
    right: (along: number, inward: number) => at(x + width - 1 - inward, y + along),
    top: (along: number, inward: number) => at(x + along, y + inward),
    bottom: (along: number, inward: number) => at(x + along, y + height - 1 - inward),
  }[side];
  const isUpright = side === 'left' || side === 'right';
  return { length: isUpright ? height : width, depth: isUpright ? width : height, colorAt };
}

function touchedSides({ width, height, ink }: Sprite): Side[] {
  const margins = [ink[0], width - ink[0] - ink[2], ink[1], height - ink[1] - ink[3]];
  return ink[2] === 0 || !margins.includes(0) ? [] : SIDES.filter((_, index) => margins[index] === 0);
}

/**
 * Measures how many pixels the drawing continues beyond the edge, or returns 0 if it does not. It also returns 0 if the
 * piece outside is over half as deep as the drawing, because that piece is then a touching neighbour, or the main body.
 */
function overhang({ length, colorAt }: Edge, inkDepth: number): number {
  const waiting: [along: number, beyond: number][] = [];
  for (let along = 0; along < length; along++) if (colorAt(along, 0) && colorAt(along, -1)) waiting.push([along, 1]);
  const seen = new Set<number>();
  let deepest = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [along, beyond] = next;
    const key = beyond * 4 * length + along;
    if (beyond < 1 || seen.has(key) || !colorAt(along, -beyond)) continue;
    if (2 * beyond > inkDepth || along < -length / 2 || along > 1.5 * length) return 0;
    seen.add(key);
    deepest = Math.max(deepest, beyond);
    // The outward step is pushed last and so tried first. That reaches the depth limit quickly on a neighbouring tile.
    for (const step of [-1, 0, 1])
      waiting.push([along - 1, beyond + step], [along + 1, beyond + step], [along, beyond + step]);
  }
  return deepest;
}

/**
 * Returns the drawing's outline colour, if it has one: the colour of most of its rim, not counting the rim on the
 * cell's edges.
 */
function outlineOf(edges: Edge[]): number | undefined {
  const counts = new Map<number, number>();
  let [lines, free] = [0, 0];
  for (const { length, depth, colorAt } of edges) {
    for (let along = 0; along < length; along += Math.ceil(length / RIM_LINES)) {
      let inward = 0;
      while (inward < depth && !colorAt(along, inward)) inward++;
      if (inward < depth) lines++;
      if (inward === 0 || inward === depth) continue;
      free++;
      counts.set(colorAt(along, inward), (counts.get(colorAt(along, inward)) ?? 0) + 1);
    }
  }
  // A drawing whose rim lies mostly on the cell's edges is a tile, and is meant to have no outline there.
  return 3 * free < 2 * lines ? undefined : [...counts].find(([, count]) => count >= OUTLINED * free)?.[0];
}

/**
 * Finds runs of visible pixels along the edge that start and end in one colour with other colours between, as a sliced
 * outline does. Returns the end colour of each.
 */
function bordersOfOpenings({ length, colorAt }: Edge): number[] {
  const borders: number[] = [];
  for (let along = 0; along < length; along++) {
    const border = colorAt(along, 0);
    if (!border) continue;
    let filled = 0;
    for (; along + 1 < length && colorAt(along + 1, 0); along++) if (colorAt(along + 1, 0) !== border) filled++;
    if (filled >= LEAST_OPENING && colorAt(along, 0) === border) borders.push(border);
  }
  return borders;
}

const tileSheets = new WeakMap<Source, boolean>();

/**
 * A grid on which over a quarter of the drawings reach all four edges holds tiles, which are meant to be open at their
 * edges.
 */
function isTileSheet(source: Source): boolean {
  const isTiles =
    tileSheets.get(source) ??
    (isGrid(source.slicing) &&
      4 * source.sprites.filter((it) => touchedSides(it).length === 4).length > source.sprites.length);
  tileSheets.set(source, isTiles);
  return isTiles;
}

/** Whether a packer has repeated the edge in the gutter, which then has room for the neighbour's edge too. */
function isExtruded({ length, colorAt }: Edge, spacing: number): boolean {
  return spacing >= 2 && Array.from({ length }).every((_, along) => colorAt(along, -1) === colorAt(along, 0));
}

function faultOf(image: Image, { source, sprite }: LocatedSprite, sides: Side[]): string | undefined {
  for (const side of sides) {
    const [edge, axis] = [edgeOf(image, sprite, side), side === 'left' || side === 'right' ? 0 : 1];
    if (isGrid(source.slicing) && isExtruded(edge, source.slicing.spacing[axis])) continue;
    const lost = overhang(edge, sprite.ink[2 + axis]);
    if (lost > 0) return `goes on for ${lost} px past the ${side} edge of its cell`;
  }
  if (isTileSheet(source)) return undefined;
  // Characters that stand on the bottom edge often have no outline under their feet.
  for (const side of sides.filter((other) => other !== 'bottom')) {
    const borders = bordersOfOpenings(edgeOf(image, sprite, side));
    const outline = borders.length > 0 && outlineOf(SIDES.map((other) => edgeOf(image, sprite, other)));
    if (outline && borders.includes(outline)) return `is sliced off at the ${side} edge of its cell`;
  }
  return undefined;
}

/** Says how an image's drawing is cut by the sprite's cell, if it is. The sprite's `ink` must be that image's. */
export const cutIn = (image: Image, located: LocatedSprite) => faultOf(image, located, touchedSides(located.sprite));

const knownFaults = new WeakMap<Image, Map<string, string | undefined>>();

function cutOf(located: LocatedSprite, imagesOf: ImagesOf): string | undefined {
  const { source, sprite } = located;
  // An island's cell is made to fit it.
  const sides = source.slicing?.by === 'islands' ? [] : touchedSides(sprite);
  const image = sides.length > 0 && imageOf(located, imagesOf);
  if (!image) return undefined;
  const known = knownFaults.get(image) ?? new Map<string, string | undefined>();
  const key = [sprite.x, sprite.y, sprite.width, sprite.height, sprite.hash].join();
  if (!known.has(key)) knownFaults.set(image, known.set(key, faultOf(image, located, sides)));
  return known.get(key);
}

/**
 * Returns one problem for each cut sprite. It is placed at a frame where it was dismissed, or else at the first that
 * shows the sprite.
 */
export function findCutArt(project: Project, imagesOf: ImagesOf): Problem[] {
  const sprites = spritesById(project);
  const problems = new Map<string, Problem>();
  for (const animation of project.animations) {
    for (const [index, { poses }] of animation.frames.entries()) {
      for (const { sprite: spriteId = '', facing, dismissed } of poses) {
        const located = sprites.get(spriteId);
        const cut = located && (!problems.has(spriteId) || dismissed?.includes('cut')) && cutOf(located, imagesOf);
        if (!cut) continue;
        const { source, sprite } = located;
        const fault = `${cut} in ${fileNameOf(source, sprite.image)}`;
        const place = { ...atFrames(animation, [index], facing), sourceId: source.id, spriteId };
        problems.set(spriteId, { check: 'cut', ...place, fault });
      }
    }
  }
  return [...problems.values()];
}
