import type { Rect, Size } from '../../shared/image/image.ts';
import { overlapArea, rectBetween, unionOf } from '../../shared/image/rect.ts';
import type { Sprite } from '../../shared/project/schema.ts';
import { playhead } from '../playback/playhead.ts';
import { paintDraft } from '../slicing/paint-draft.ts';
import { slicingDraft } from '../slicing/slicing.ts';
import { currentAnimation, editor } from '../state/editor.ts';
import { faded, fill, fillChecker, label, outline, textWidth } from '../ui/canvas/draw.ts';
import type { Painter } from '../ui/canvas/scene.ts';
import { colors } from '../ui/theme.ts';
import { useSheetPointing } from './picking.ts';
import { imagePlaces, sheetCamera, sheetImages, sheetSprites } from './sheet-camera.ts';

type Context = CanvasRenderingContext2D;

/** Cells smaller than this on screen get no number, and those under `SMALLEST_OUTLINED` no border. */
const SMALLEST_NUMBERED = 22;
const SMALLEST_OUTLINED = 4;

export const paintArt: Painter = (context, size) => {
  const picture = slicingDraft()?.picture;
  const images = picture ? [picture] : (sheetImages() ?? []);
  const whole = unionOf(imagePlaces());
  if (whole) fillChecker(context, sheetCamera.toCanvas(whole), sheetCamera.view, 8);
  context.imageSmoothingEnabled = sheetCamera.view.zoom * devicePixelRatio < 1;
  context.imageSmoothingQuality = 'high';
  imagePlaces().forEach((place, index) => {
    const area = sheetCamera.toCanvas(place);
    if (images[index] && overlapArea(area, { x: 0, y: 0, ...size }) > 0)
      context.drawImage(images[index], area.x, area.y, area.width, area.height);
  });
};

/** A cell on the canvas, one pixel larger so that neighbours share a border. */
function frameOf(cell: Rect): Rect {
  const { x, y, width, height } = sheetCamera.toCanvas(cell);
  return { x, y, width: width + 1, height: height + 1 };
}

function visibleFrames(cells: readonly Rect[], size: Size): Rect[] {
  return cells.map(frameOf).filter((frame) => overlapArea(frame, { x: 0, y: 0, ...size }) > 0);
}

function outlineAll(context: Context, frames: Rect[], color: string): void {
  for (const frame of frames) if (frame.width > SMALLEST_OUTLINED) outline(context, frame, color);
}

function paintNumber(context: Context, frame: Rect, text: string, background: string, color: string): void {
  if (Math.min(frame.width, frame.height) < SMALLEST_NUMBERED) return;
  const width = Math.min(frame.width, Math.max(14, textWidth(context, text, true) + 6));
  fill(context, { ...frame, width, height: 14 }, background);
  label(context, text, frame.x + width / 2, frame.y + 7, { color, align: 'center', bold: true });
}

/** Each sprite's places in a list, counted from 1: "3", or "1, 5" for one that is shown twice. */
function numbering(ids: readonly (string | undefined)[]): Map<string | undefined, string> {
  const numbers = new Map<string | undefined, string>();
  ids.forEach((id, index) => {
    const earlier = numbers.get(id);
    numbers.set(
      id,
      !earlier ? `${index + 1}` : /^\d+$/.test(earlier) ? `${earlier}, ${index + 1}` : earlier.replace(/…?$/, '…'),
    );
  });
  return numbers;
}

/** Numbers the picked sprites in their order; with none picked, the current animation's. */
export const paintCells: Painter = (context, size) => {
  const draft = slicingDraft();
  const [sheet] = imagePlaces();
  if (draft && sheet) return paintDraft(context, sheet, visibleFrames(draft.cut?.cells ?? [], size));

  const { lineStrong, accent, onAccent, blue, onBlue } = colors();
  const sprites = sheetSprites();
  outlineAll(context, visibleFrames(sprites, size), lineStrong);

  const picked = editor().selection.spriteIds;
  const numbers = numbering(
    picked.length > 0 ? picked : (currentAnimation()?.frames ?? []).map(({ poses }) => poses[0].sprite),
  );
  const [color, ink] = picked.length > 0 ? [accent, onAccent] : [blue, onBlue];
  for (const sprite of sprites) {
    const number = numbers.get(sprite.id);
    if (!number) continue;
    const frame = frameOf(sprite);
    faded(context, 0.16, () => fill(context, frame, color));
    outline(context, frame, color);
    paintNumber(context, frame, number, color, ink);
  }
};

export const paintPointing: Painter = (context) => {
  if (slicingDraft()) return;
  const { accent, onAccent, text, blue } = colors();
  const { hoveredId, cursorId, marquee } = useSheetPointing.getState();
  const sprites = sheetSprites();
  const withSprite = (id: string | undefined, paint: (frame: Rect) => void) => {
    const sprite: Sprite | undefined = sprites.find((other) => other.id === id);
    if (sprite) paint(frameOf(sprite));
  };

  const { show } = playhead;
  if (show && editor().selection.spriteIds.length === 0) {
    withSprite(show.animation.frames[show.player.frame].poses[0].sprite, (frame) => {
      outline(context, frame, accent, 2);
      paintNumber(context, frame, String(show.player.frame + 1), accent, onAccent);
    });
  }
  withSprite(hoveredId, (frame) => outline(context, frame, text));
  withSprite(cursorId, (frame) => outline(context, frame, text, 2));
  if (marquee) {
    const area = sheetCamera.toCanvas(rectBetween(...marquee));
    faded(context, 0.15, () => fill(context, area, blue));
    outline(context, area, blue);
  }
};
