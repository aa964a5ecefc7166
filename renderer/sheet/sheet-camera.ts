import { artOf } from '../state/art.ts';
import { currentSource } from '../state/editor.ts';
import { Camera } from '../ui/canvas/camera.ts';

export const sheetImage = () => artOf(currentSource())?.images?.[0];

export const sheetCamera = new Camera(
  () => {
    const image = sheetImage();
    return image && { x: 0, y: 0, width: image.width, height: image.height };
  },
  { margin: 14, maxZoom: 8 },
);
