/** Reads each frame of an animation as a still picture, through the same `Player` that a game uses. */
import type { Rect } from '../../base/geometry.ts';
import { unionOf } from '../../base/geometry.ts';
import { compareNames } from '../../base/sorting.ts';
import type { Lane } from '../../project/lanes.ts';
import { type Facing, type Layer, Player, type SpriteSet } from '../../runtime/index.ts';
import type { Inspection } from './inspect.ts';
import { boundsOfLayer, drawnLayers } from './layer-bounds.ts';

export type AnimationFacts = Inspection['animations'][number];

interface Still {
  /** Those that draw something, from back to front, and the area that they cover. */
  layers: Layer[];
  ink: Rect | undefined;
  /** The boxes, points and windows that it has. */
  lanes: Lane[];
}

export interface Stills {
  frames: Still[];
  /** The bounds of everything that the frames draw, relative to the pivot. */
  bounds: Rect;
  /** Every box, point and window of the animation, in that order. Each kind is sorted by name. */
  lanes: Lane[];
}

const PIVOT = { x: 0, y: 0, width: 0, height: 0 };

/** The part in each slot, by name. A slot that is left out has its initial part. */
export type Worn = ReadonlyMap<string, string | null>;

export function readStills(set: SpriteSet, animation: AnimationFacts, facing: Facing | undefined, worn?: Worn): Stills {
  const poses = [...animation.frames, ...animation.facings.flatMap(({ poses }) => poses)];
  const named = (kind: 'box' | 'point') => {
    const names = poses.flatMap((pose) => (kind === 'box' ? pose.boxes : pose.points).map(({ name }) => name));
    return [...new Set(names)].sort(compareNames).map((name) => ({ kind, name }));
  };
  const windowsOfSet = [...new Set(Array.from(set.tables.window.name, (text) => set.text[text]))].sort(compareNames);
  const lanes: Lane[] = [
    ...named('box'),
    ...named('point'),
    ...windowsOfSet.map((name) => ({ kind: 'window' as const, name })),
  ];
  const player = new Player(set);
  player.play(animation.name, { restart: true, repeat: 1, fill: 'both' });
  if (facing) player.face(facing);
  for (const [slot, part] of worn ?? []) player.wear(slot, part);
  const frames = animation.frames.map((_, frame) => {
    player.seekFrame(frame);
    const has = lanes.filter(({ kind, name }) => (kind === 'window' ? player.inWindow(name) : player[kind](name, {})));
    const layers = drawnLayers(player);
    return { layers, ink: unionOf(layers.map(boundsOfLayer)) ?? undefined, lanes: has };
  });
  const inks = frames.flatMap(({ ink }) => ink ?? []);
  const isUsed = (lane: Lane) => lane.kind !== 'window' || frames.some((still) => still.lanes.includes(lane));
  return { frames, bounds: unionOf(inks) ?? PIVOT, lanes: lanes.filter(isUsed) };
}
