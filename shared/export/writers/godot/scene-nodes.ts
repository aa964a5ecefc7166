/** The nodes of a Godot scene that change from frame to frame, and what each of their properties is at any moment. */

import type { Point } from '../../../base/geometry.ts';
import type { FlatFrame } from '../../flatten/flat-set.ts';
import type { Job } from '../common/job.ts';
import type { Sheet } from '../common/sheet.ts';
import { allowedNames, NOT_IN_NODES } from './scene-names.ts';
import { dictionary, type Fields, float, numbers, type Resources, string, variant, vector } from './text.ts';

/** The state of the scene from one time until the next moment. */
export interface Moment extends FlatFrame {
  seconds: number;
  /** In pixels a second. */
  velocity: Point;
  /** How far the animation has carried the character since it, or its loop, began. */
  travel: Point;
}

export const NOWHERE: Point = { x: 0, y: 0 };

export interface SceneNode {
  /** From the root, which is `.`. */
  path: string;
  type: string;
  fields?: Fields;
  /** The properties that follow the animation. One that has a colon belongs to a resource, and is not saved here. */
  animated?: Record<string, (moment: Moment) => string>;
}

/** The only property that changes evenly between moments. */
export const TRAVEL = 'metadata/travel';

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** Puts nodes under a parent, which is left out if there are none. */
export const grouped = (path: string, nodes: SceneNode[]): SceneNode[] =>
  nodes.length > 0 ? [{ path, type: 'Node2D' }, ...nodes] : [];

/** `rest` is the moment that the scene shows before it plays. */
export function poseNodes({ flatSet, notices }: Job, sheet: Sheet, resources: Resources, rest: Moment): SceneNode[] {
  const { pivot, sequences } = flatSet;
  const frames = sequences.flatMap((sequence) => sequence.frames);
  const fromPivot = (point?: Point) => vector(point ? { x: point.x - pivot.x, y: point.y - pivot.y } : NOWHERE);
  const namesOf = (kind: 'boxes' | 'points') => {
    const names = frames.flatMap((frame) => frame[kind].map(({ name }) => name));
    return [...allowedNames(names, NOT_IN_NODES, notices)];
  };

  const root: SceneNode = {
    path: '.',
    type: 'Node2D',
    animated: {
      ...(frames.some(({ windows }) => windows.length > 0) && {
        'metadata/windows': ({ windows }) => `PackedStringArray(${windows.map(({ name }) => string(name)).join(', ')})`,
      }),
      ...(sequences.some(({ motionBetween }) => motionBetween) && {
        'metadata/velocity': ({ velocity }) => vector(velocity),
        [TRAVEL]: ({ travel }) => vector(travel),
      }),
    },
  };

  const textures = resources.addPages(sheet.pages);
  const sprite: SceneNode = {
    path: 'Sprite2D',
    type: 'Sprite2D',
    fields: { centered: 'false', region_enabled: 'true', region_filter_clip_enabled: 'true' },
    animated: {
      visible: ({ picture }) => String(picture !== undefined),
      texture: ({ picture }) => textures[sheet.placeOf(picture).page],
      offset: ({ picture }) => fromPivot(picture),
      region_rect: ({ picture }) => {
        const { x, y, width, height } = sheet.placeOf(picture);
        return numbers('Rect2', [x, y, width, height]);
      },
    },
  };

  // A shape is resized and never replaced, since that would make whatever it overlaps leave and enter again.
  function shapeNode(area: string, name: string, index: number): SceneNode {
    const boxAt = ({ boxes }: Moment) => boxes.filter((box) => box.name === name).at(index);
    const size = (moment: Moment) => numbers('Vector2', [boxAt(moment)?.width ?? 1, boxAt(moment)?.height ?? 1]);
    return {
      path: `${area}/Shape${index + 1}`,
      type: 'CollisionShape2D',
      fields: { shape: resources.add('RectangleShape2D', { resource_local_to_scene: 'true', size: size(rest) }) },
      animated: {
        visible: (moment) => String(boxAt(moment) !== undefined),
        position: (moment) => {
          const box = boxAt(moment);
          return fromPivot(box && { x: box.x + box.width / 2, y: box.y + box.height / 2 });
        },
        'shape:size': size,
        disabled: (moment) => String(boxAt(moment) === undefined),
        'metadata/values': (moment) =>
          dictionary(Object.entries(boxAt(moment)?.values ?? {}).map(([key, value]) => [key, variant(value)])),
      },
    };
  }
  const areas = namesOf('boxes').flatMap(([name, node]): SceneNode[] => {
    const path = `Boxes/${node}`;
    const length = frames.reduce((most, { boxes }) => Math.max(most, boxes.filter((it) => it.name === name).length), 0);
    return [{ path, type: 'Area2D' }, ...Array.from({ length }, (_, index) => shapeNode(path, name, index))];
  });

  const points = namesOf('points').map(([name, node]): SceneNode => {
    const pointAt = (moment: Moment) => moment.points.find((point) => point.name === name);
    return {
      path: `Points/${node}`,
      type: 'Marker2D',
      animated: {
        visible: (moment) => String(pointAt(moment) !== undefined),
        position: (moment) => fromPivot(pointAt(moment)),
        rotation: (moment) => float(radians(pointAt(moment)?.angle ?? 0)),
      },
    };
  });

  return [root, sprite, ...grouped('Boxes', areas), ...grouped('Points', points)];
}
