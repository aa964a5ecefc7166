/** Choosing, in a slicing draft, which of the enclosed areas of the key's colour are transparent. */

import { containsPoint, type Point, type Rect } from '../../../../shared/base/geometry.ts';
import type { ColorKey } from '../../../../shared/project/schema.ts';
import { clearsEnclosed, withFlips } from '../../../../shared/slice/key/apply-key.ts';
import type { EnclosedArea } from '../../../../shared/slice/key/areas.ts';
import { pixels } from '../../../core/worker/client.ts';
import type { Hover } from '../../../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../../../ui/drag.ts';
import { attempt } from '../../../ui/notices.ts';
import { imagePlaces, sheetCamera } from '../layout/sheet-camera.ts';
import { changeDraft, linkOf, type SlicingDraft, slicingDraft, tryKey } from './slicing.ts';

/** A click this many CSS pixels from an area still reaches it, since many are a single pixel of art. */
const REACH = 4;
/** How many CSS pixels round an area are brought into view with it. */
const SURROUNDINGS = 80;

/** Where an area, or one of its runs, lies among the images in the panel. */
export function placed(area: EnclosedArea, part: Rect = area): Rect {
  const { x = 0, y = 0 } = imagePlaces()[area.image] ?? {};
  return { x: part.x + x, y: part.y + y, width: part.width, height: part.height };
}

export function isCleared({ key, enclosed }: SlicingDraft, area: EnclosedArea): boolean {
  return key !== undefined && clearsEnclosed(key) !== enclosed?.flipped.has(area);
}

/** Switches the key on, or to another colour. Choices about enclosed areas belong to the colour that they were made for. */
export async function chooseKey(key: ColorKey): Promise<void> {
  const draft = slicingDraft();
  if (!draft) return;
  const known = draft.key ?? draft.offeredKey;
  const { color, tolerance } = key;
  await tryKey(
    await pixels.chosenKey(linkOf(draft), color === known?.color ? { ...known, tolerance } : { color, tolerance }),
  );
}

export function setAllAreas(enclosed: 'keep' | 'clear'): Promise<void> | undefined {
  const key = slicingDraft()?.key;
  if (!key) return undefined;
  const { flipped: _, ...unflipped } = key;
  return tryKey({ ...unflipped, enclosed });
}

export async function flipArea(area: EnclosedArea): Promise<void> {
  const { key, enclosed } = slicingDraft() ?? {};
  if (!key || !enclosed?.areas.includes(area)) return;
  const flipped = new Set(enclosed.flipped);
  if (!flipped.delete(area)) flipped.add(area);
  // The next click may come before the sheet has been keyed again.
  changeDraft({ enclosed: { ...enclosed, flipped } });
  await tryKey(withFlips(key, { ...enclosed, flipped }));
}

export const chosenArea = (draft = slicingDraft()) => draft?.enclosed?.areas[draft.areaIndex ?? -1];

/** Goes to the next or the previous area, in reading order, and brings it into view. */
export function stepThroughAreas(by: 1 | -1): void {
  const draft = slicingDraft();
  const areas = draft?.enclosed?.areas ?? [];
  const from = chosenArea() ? (draft?.areaIndex as number) : Math.min(0, -by);
  const areaIndex = (from + by + areas.length) % areas.length;
  changeDraft({ areaIndex });
  const { x, y, width, height } = placed(areas[areaIndex]);
  const margin = SURROUNDINGS / sheetCamera.view.zoom;
  sheetCamera.reveal({ x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin });
}

function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
}

function areaAt(areas: EnclosedArea[], pointer: Pointer): EnclosedArea | undefined {
  const point = sheetCamera.toArt(pointer);
  let [nearest, least] = [undefined as EnclosedArea | undefined, REACH / sheetCamera.view.zoom];
  for (const area of areas.filter((area) => distanceTo(placed(area), point) <= least)) {
    for (const run of area.runs.map((run) => placed(area, run))) {
      if (containsPoint(run, point)) return area;
      if (distanceTo(run, point) < least) [nearest, least] = [area, distanceTo(run, point)];
    }
  }
  return nearest;
}

/** What a press on an enclosed area would do. While cutting by hand a plain click is for cells, so it needs Alt. */
export function areaOfferAt(draft: SlicingDraft, pointer: Pointer): (Hover & { drag: Drag }) | undefined {
  const area = (draft.slicing?.by !== 'hand' || pointer.alt) && areaAt(draft.enclosed?.areas ?? [], pointer);
  if (!area) return undefined;
  return {
    cursor: 'pointer',
    hint: 'Click to flip this area between kept and transparent.',
    drag: { click: () => attempt(() => flipArea(area)) },
  };
}
