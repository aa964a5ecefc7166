import type { ReportedDrawing } from '../../../shared/bake/atlas-report.ts';
import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { Camera } from '../../ui/canvas/camera.ts';
import { shownAtlas } from './atlas-state.ts';

const allPages = () => unionOf(shownAtlas()?.pages.map(({ place }) => place) ?? []) ?? undefined;

export const atlasCamera = new Camera(allPages, { margin: 36, maxZoom: 8 });

/** Where a drawing lies among the laid-out pages. */
export function placeOfDrawing({ page, x, y, width, height }: ReportedDrawing): Rect {
  const corner = shownAtlas()?.pages[page].place ?? { x: 0, y: 0 };
  return { x: corner.x + x, y: corner.y + y, width, height };
}
