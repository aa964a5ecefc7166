import { unionOf } from '../../../shared/base/geometry.ts';
import { Camera } from '../../ui/canvas/camera.ts';
import { stillsOf } from './stills.ts';
import { shownAnimation, viewer } from './viewer-state.ts';

/** The area that covers the pivot and every facing, so that turning does not move the camera. */
function allFacings() {
  const [{ blob }, animation] = [viewer(), shownAnimation()];
  if (!blob || !animation) return undefined;
  const facings = [undefined, ...animation.facings.map(({ name }) => name)];
  const pivot = { x: 0, y: 0, width: 0, height: 0 };
  return unionOf([pivot, ...facings.map((facing) => stillsOf(blob, animation, facing).bounds)]) ?? undefined;
}

const allPages = () => unionOf(viewer().blob?.pages.map(({ place }) => place) ?? []) ?? undefined;

export const blobStageCamera = new Camera(allFacings, { margin: 32, maxZoom: 12 });
export const blobPagesCamera = new Camera(allPages, { margin: 32, maxZoom: 8 });
