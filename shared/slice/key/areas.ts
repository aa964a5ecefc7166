/** Lists the areas of a key's colour that drawings enclose, such as an eye or the gap under an arm. */
import { type Rect, unionOf } from '../../base/geometry.ts';
import { type Image, pixelsOf } from '../../image/image.ts';
import type { FlippedArea } from '../../project/schema.ts';
import { type Component, findComponents } from '../cut/components.ts';
import { inkRunsOf } from '../cut/ink-runs.ts';
import { flood, type Mask, PIXEL } from './mask.ts';

export interface EnclosedArea extends Required<FlippedArea> {
  /** Its pixels, as rectangles one pixel high. */
  runs: Rect[];
}

/** Only dithering or noise makes more areas than this in an image. The rest cannot be flipped. */
const MOST_AREAS = 20_000;
/** How far round an area the pixels that recognise it reach. */
const SURROUNDINGS = 2;

/** `drawings` is the image with only its background cleared. The listed areas are marked in `mask`. */
export function listAreas(drawings: Image, mask: Mask, image: number): EnclosedArea[] {
  const { width, kinds } = mask;
  const inkRuns = inkRunsOf(drawings);
  const { components, componentOfRun } = findComponents(inkRuns, 0);
  const patterns = new Map<Component, string>();
  const areas: EnclosedArea[] = [];
  for (let at = kinds.indexOf(PIXEL.enclosed); at >= 0 && areas.length < MOST_AREAS; ) {
    const runs: Rect[] = [];
    flood(mask, at, PIXEL.listed, runs);
    const bounds = unionOf(runs) as Rect;
    const [x, y] = [at % width, Math.floor(at / width)];
    let run = inkRuns.firstOfRow[y];
    while (inkRuns.ends[run] <= x) run++;
    const drawing = components[componentOfRun[run]];
    const pattern = patterns.get(drawing) ?? patternOf(drawings, mask, drawing, 0);
    patterns.set(drawing, pattern);
    areas.push({
      image,
      ...bounds,
      look: patternOf(drawings, mask, bounds, SURROUNDINGS),
      drawing: `${pattern}+${x - drawing.x}+${y - drawing.y}`,
      runs,
    });
    at = kinds.indexOf(PIXEL.enclosed, at);
  }
  return areas;
}

/** Hashes which pixels share a colour, in `rect` and a margin round it. A palette swap leaves it the same. */
function patternOf(image: Image, { width, height, kinds }: Mask, rect: Rect, margin: number): string {
  const pixels = pixelsOf(image);
  const palette = new Map<number, number>();
  let hash = rect.width;
  for (let y = rect.y - margin; y < rect.y + rect.height + margin; y++) {
    for (let x = rect.x - margin; x < rect.x + rect.width + margin; x++) {
      const at = y * width + x;
      const kind = x >= 0 && x < width && y >= 0 && y < height ? kinds[at] : PIXEL.background;
      let index = kind === PIXEL.background ? -1 : -2;
      if (kind === PIXEL.ink) {
        index = palette.get(pixels[at]) ?? palette.size;
        palette.set(pixels[at], index);
      }
      hash = Math.imul(hash ^ index, 0xcc9e2d51);
      hash = ((hash << 15) | (hash >>> 17)) + 0x6b43a9b5;
    }
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
