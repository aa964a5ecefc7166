import type { Rect } from '../../../../shared/base/geometry.ts';
import { faded, fill, fillAll, outline, outlineAll, sharpRect } from '../../../ui/canvas/draw.ts';
import { paintGrips } from '../../../ui/canvas/grips.ts';
import { colors } from '../../../ui/theme.ts';
import { sheetCamera } from '../layout/sheet-camera.ts';
import { chosenCells } from './by-hand.ts';
import { isCleared } from './enclosed-areas.ts';
import { slicingDraft } from './slicing.ts';

/** They are drawn on the art, so they are the same in both themes. */
export const AREA_COLORS = { kept: '#ff2fa8', cleared: '#00b7ff' };

/** More rings than this would hide the art, so the areas are tinted instead. */
const MOST_RINGS = 40;

/** Marks each enclosed area, in one colour if it is kept and in another if it is transparent. */
function paintEnclosedAreas(context: CanvasRenderingContext2D): void {
  const draft = slicingDraft();
  if (!draft?.enclosed) return;
  const { areas } = draft.enclosed;
  const ringOf = (area: Rect) => {
    const { x, y, width, height } = sheetCamera.toCanvas(area);
    return { x: x - 3, y: y - 3, width: width + 6, height: height + 6 };
  };
  for (const [state, color] of Object.entries(AREA_COLORS)) {
    const marked = areas.filter((area) => isCleared(draft, area) === (state === 'cleared'));
    if (areas.length <= MOST_RINGS) outlineAll(context, marked.map(ringOf), color);
    else {
      const runs = marked.flatMap(({ runs }) => runs.map((run) => sheetCamera.toCanvas(run)));
      faded(context, 0.45, () => fillAll(context, runs, color));
    }
  }
}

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
  paintEnclosedAreas(context);
  const chosen = chosenCells().map((cell) => sheetCamera.toCanvas(cell));
  for (const area of chosen) {
    faded(context, 0.2, () => fill(context, area, blue));
    outline(context, area, blue, 2);
  }
  if (chosen.length === 1) paintGrips(context, chosen[0]);
}
