import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { findById, initialEntry } from '../../../shared/project/queries.ts';
import { boundsFacing, previewOf } from '../../core/playback/preview.ts';
import { Camera } from '../../ui/canvas/camera.ts';
import { currentSetup, type Setup } from './playtest-state.ts';

/** What the character covers as it stands, in pixels of art from the pivot. The ground lies at its bottom. */
export function figureBounds(): Rect | undefined {
  const setup = currentSetup();
  if (!setup) return undefined;
  const { project, set, entries, controls } = setup;
  const entry = findById(entries, controls.standing ?? controls.moving ?? initialEntry(set)?.id);
  return previewOf(project, entry?.animation)?.bounds;
}

/** All that the set's animations draw, in any facing and flipped either way, with a margin. */
function reachOf({ project, set, entries }: Setup): Rect | undefined {
  const inks = entries.flatMap(({ animation }) =>
    (animation.facings.length > 0 ? animation.facings.map(({ name }) => name) : [undefined]).flatMap(
      (facing) => boundsFacing(project, animation, set, facing) ?? [],
    ),
  );
  const drawn = unionOf(inks);
  if (!drawn) return undefined;
  const margin = 0.1 * Math.max(drawn.width, drawn.height);
  const side = Math.max(-drawn.x, drawn.x + drawn.width) + margin;
  return { x: -side, y: drawn.y - margin, width: 2 * side, height: drawn.height + 2 * margin };
}

/** The character stays in the middle, with room around it to jump, for its widest swing, and for the dummy. */
function surroundings(): Rect | undefined {
  const [setup, figure] = [currentSetup(), figureBounds()];
  if (!setup || !figure) return undefined;
  const [width, height] = [2.4 * Math.max(figure.width, figure.height), 3 * figure.height];
  const above = setup.controls.isTopDown ? 0.62 : 0.8;
  const room = { x: -width / 2, y: figure.y + figure.height - above * height, width, height };
  const { jump, physics } = setup.controls;
  const reach = reachOf(setup) ?? room;
  const aloft = jump ? { ...reach, y: reach.y - physics.height } : reach;
  const [x = 0, y = 0] = setup.set.opponent?.position ?? [];
  const side = Math.abs(x) + figure.height;
  return unionOf([room, reach, aloft, { ...figure, x: -side, y: figure.y + y, width: 2 * side }]) ?? room;
}

export const sceneCamera = new Camera(surroundings, { margin: 0, maxZoom: 8 });
