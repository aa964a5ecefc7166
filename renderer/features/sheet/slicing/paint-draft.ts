import type { Rect } from '../../../../shared/base/geometry.ts';
import { faded, fill, outline, outlineAll, sharpRect } from '../../../ui/canvas/draw.ts';
import { paintGrips } from '../../../ui/canvas/grips.ts';
import { colors } from '../../../ui/theme.ts';
import { sheetCamera } from '../layout/sheet-camera.ts';
import { chosenCells } from './by-hand.ts';

/** Dims what the draft would leave out, and outlines what it would keep. `frames` are its cells on the canvas. */
export function paintDraft(context: CanvasRenderingContext2D, sheet: Rect, frames: Rect[]): void {
  const { canvas, accentInk, blue } = colors();
  faded(context, 0.55, () => fill(context, sheetCamera.toCanvas(sheet), canvas));
  for (const frame of frames) context.clearRect(...sharpRect(frame));
  outlineAll(
    context,
    frames.filter(({ width }) => width > 4),
    accentInk,
  );
  const chosen = chosenCells().map((cell) => sheetCamera.toCanvas(cell));
  for (const area of chosen) {
    faded(context, 0.2, () => fill(context, area, blue));
    outline(context, area, blue, 2);
  }
  if (chosen.length === 1) paintGrips(context, chosen[0]);
}
