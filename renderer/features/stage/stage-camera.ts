import { type Point, type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { placingPlayer, standing, standingAt } from '../../core/playback/standing.ts';
import { preferences } from '../../core/view/preferences.ts';
import { Camera, onScreenPixel, type View } from '../../ui/canvas/camera.ts';
import { shownPath } from '../motion/index.ts';
import { areaAt, bystanderAreas } from './bystanders.ts';
import { facingCells } from './side-by-side.ts';
import { stageFlips } from './stage-flips.ts';

const PIVOT = { x: 0, y: 0, width: 0, height: 0 };

/** Facings side by side each go their own way, so the stage stays with the one being edited. */
const follows = () => preferences().follow || facingCells().length > 0;

/**
 * The place in the world that the stage looks at. A stage that stands still cuts to the start of each cycle, or each
 * there and back, so that a run never leaves it.
 */
function lookedAt(): Point {
  const player = placingPlayer();
  if (!player || follows()) return standing();
  const { cycle, timeline } = player;
  return standingAt(player, timeline.cycleStart(timeline.alternates ? 2 * Math.floor(cycle / 2) : cycle));
}

/** The area that the pivot passes through in a cycle. Undefined if it stays in one place on the stage. */
export function areaOfPath(): Rect | undefined {
  if (!playhead.shown?.preview.set.hasMotion || follows()) return undefined;
  return unionOf(shownPath({ flips: stageFlips })?.nodes.map((node) => ({ ...PIVOT, ...node })) ?? []) ?? undefined;
}

/** All that the animation draws as a cycle carries it along. */
function areaTravelled(): Rect[] {
  const [path, { shown }] = [areaOfPath(), playhead];
  if (!path || !shown) return [];
  const area = areaAt(unionOf([shown.preview.bounds, PIVOT]) as Rect, path, shown.player);
  return [{ ...area, width: area.width + path.width, height: area.height + path.height }];
}

function subject(): Rect | undefined {
  const cells = facingCells().map(({ area }) => area);
  return (
    unionOf([playhead.shown?.preview.bounds ?? PIVOT, PIVOT, ...cells, ...areaTravelled(), ...bystanderAreas()]) ??
    undefined
  );
}

/** Its `view` has the pivot as its origin wherever motion has carried it, so what belongs to a frame ignores motion. */
class StageCamera extends Camera {
  #standing: Point = PIVOT;
  #lookedAt: Point = PIVOT;

  override get view(): View {
    return this.viewFrom(this.#standing);
  }

  /** The view for what stays on the ground while the character moves. */
  get world(): View {
    return this.viewFrom(PIVOT);
  }

  /** The view whose origin is a place in the world. It lies on a pixel of the screen, so art drawn there is sharp. */
  viewFrom(place: Point): View {
    const { x, y, zoom } = this.store.getState();
    return {
      zoom,
      x: x + onScreenPixel((place.x - this.#lookedAt.x) * zoom),
      y: y + onScreenPixel((place.y - this.#lookedAt.y) * zoom),
    };
  }

  /** Catches up with the playhead. Subscribers hear of it only if the character or the ground has moved. */
  track(): void {
    const [before, now] = [
      [this.#standing, this.#lookedAt],
      [standing(), lookedAt()],
    ];
    [this.#standing, this.#lookedAt] = now;
    if (now.some(({ x, y }, index) => x !== before[index].x || y !== before[index].y)) this.shiftBy(0, 0);
  }
}

/** The margin leaves room for a facing's name. */
export const stageCamera = new StageCamera(subject, { margin: 24, maxZoom: 12 });

/** The stage, as the motion feature needs it. */
export const motionStage = { camera: stageCamera, flips: stageFlips };
