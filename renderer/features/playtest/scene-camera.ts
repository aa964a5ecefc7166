import type { Rect } from '../../../shared/base/geometry.ts';
import { findById, initialEntry } from '../../../shared/project/queries.ts';
import { previewOf } from '../../core/playback/preview.ts';
import { Camera } from '../../ui/canvas/camera.ts';
import { currentSetup } from './playtest-state.ts';

/** What the character covers as it stands, in pixels of art from the pivot. The ground lies at its bottom. */
export function figureBounds(): Rect | undefined {
  const setup = currentSetup();
  if (!setup) return undefined;
  const { project, set, entries, controls } = setup;
  const entry = findById(entries, controls.standing ?? controls.moving ?? initialEntry(set)?.id);
  return previewOf(project, entry?.animation)?.bounds;
}

/** The character stays in the middle, with room around it to jump and swing. */
function surroundings(): Rect | undefined {
  const figure = figureBounds();
  if (!figure) return undefined;
  const [width, height] = [2.4 * Math.max(figure.width, figure.height), 3 * figure.height];
  const above = currentSetup()?.controls.isTopDown ? 0.62 : 0.7;
  return { x: -width / 2, y: figure.y + figure.height - above * height, width, height };
}

export const sceneCamera = new Camera(surroundings, { margin: 0, maxZoom: 8 });
