import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { Camera } from '../../ui/canvas/camera.ts';
import { facingCells } from './side-by-side.ts';

const PIVOT = { x: 0, y: 0, width: 0, height: 0 };

function subject(): Rect | undefined {
  const cells = facingCells().map(({ area }) => area);
  return unionOf([playhead.shown?.preview.bounds ?? PIVOT, PIVOT, ...cells]) ?? undefined;
}

/** The stage's origin is the pivot. The margin leaves room for a facing's name. */
export const stageCamera = new Camera(subject, { margin: 24, maxZoom: 12 });
