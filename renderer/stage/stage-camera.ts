import { unionOf } from '../../shared/image/rect.ts';
import { playhead } from '../playback/playhead.ts';
import { Camera } from '../ui/canvas/camera.ts';

const PIVOT = { x: 0, y: 0, width: 0, height: 0 };

/** The stage's origin is the pivot. */
export const stageCamera = new Camera(() => unionOf([playhead.show?.preview.bounds ?? PIVOT, PIVOT]) ?? undefined, {
  margin: 14,
  maxZoom: 12,
});
