/** Reads each frame of an animation as a still picture, through the same `Player` that a game uses. */
import type { Rect } from '../../base/geometry.ts';
import { unionOf } from '../../base/geometry.ts';
import { compareNames } from '../../base/sorting.ts';
import type { Lane } from '../../project/lanes.ts';
import { type Facing, type Placement, Player, type SpriteSet } from '../../runtime/index.ts';
import type { Inspection } from './inspect.ts';

export type AnimationFacts = Inspection['animations'][number];

interface Still {
  placement: Placement;
  sprite: number;
  /** The boxes and points that it has. */
  lanes: Lane[];
}

export interface Stills {
  frames: Still[];
  /** The bounds of everything that the frames draw, relative to the pivot. */
  bounds: Rect;
  /** Every box and point of the animation. Boxes come first, and each kind is sorted by name. */
  lanes: Lane[];
}

const PIVOT = { x: 0, y: 0, width: 0, height: 0 };

export function readStills(set: SpriteSet, animation: AnimationFacts, facing: Facing | undefined): Stills {
  const poses = [...animation.frames, ...animation.facings.flatMap(({ poses }) => poses)];
  const named = (kind: Lane['kind']) => {
    const names = poses.flatMap((pose) => (kind === 'box' ? pose.boxes : pose.points).map(({ name }) => name));
    return [...new Set(names)].sort(compareNames).map((name) => ({ kind, name }));
  };
  const lanes = [...named('box'), ...named('point')];
  const player = new Player(set);
  player.play(animation.name, { restart: true, repeat: 1, fill: 'both' });
  if (facing) player.face(facing);
  const frames = animation.frames.map((_, frame) => {
    player.seekFrame(frame);
    const has = lanes.filter(({ kind, name }) => player[kind](name, {}));
    return { placement: player.placement(), sprite: player.sprite, lanes: has };
  });
  const inks = frames.map(({ placement }) => placement).filter(({ width }) => width > 0);
  return { frames, bounds: unionOf(inks) ?? PIVOT, lanes };
}
