/** A Godot 4 `SpriteFrames` resource, as text. */

import type { Placed } from '../../../bake/blob/layout.ts';
import { quoted } from '../../../base/wording.ts';
import { TICKS_PER_MS } from '../../../runtime/time/ticks.ts';
import { commonest, type FlatSet } from '../../flatten/flat-set.ts';
import { type Playback, type Step, unroll } from '../../flatten/unroll.ts';
import { reportLostData, textFile, type Writer } from '../common/job.ts';
import { packSheet, picturesIn } from '../common/sheet.ts';
import { array, dictionary, float, numbers, Resources, section, stringName } from './text.ts';

/** Godot raises any shorter relative duration to this. */
const LEAST_DURATION = 0.01;

/** Godot centres a sprite on its position, so the margins enlarge the canvas until the pivot is at its centre. */
function marginOf({ width, height, offsetX, offsetY }: Placed, flatSet: FlatSet): number[] {
  const centred = (pivot: number, length: number) => {
    const twice = Math.round(2 * pivot);
    const before = Math.max(0, length - twice);
    return { before, length: twice + 2 * before };
  };
  const [across, down] = [centred(flatSet.pivot.x, flatSet.width), centred(flatSet.pivot.y, flatSet.height)];
  return [across.before + offsetX, down.before + offsetY, across.length - width, down.length - height];
}

/** Chooses the length, in ticks, of a frame whose relative duration is 1. */
function baseDurationOf(steps: Step[]): number {
  const lengths = steps.map(({ ticks }) => ticks);
  return lengths.reduce((base, ticks) => Math.min(base, ticks / LEAST_DURATION), commonest(lengths) ?? 1);
}

/**
 * In the step that changes its frame, an `AnimatedSprite2D` still runs at the old frame's rate. A frame that is more than
 * this many times as long as the one before can therefore end two steps early.
 */
const HOLD_RATIO = 3;

function hasHold({ steps, plays }: Playback): boolean {
  const before = (index: number) => steps.at(plays === Infinity ? index - 1 : Math.max(index - 1, 0)) as Step;
  return steps.some(({ ticks }, index) => ticks > HOLD_RATIO * before(index).ticks);
}

export const planGodot: Writer = (job) => {
  const { flatSet, notices } = job;
  reportLostData(job);
  const runs = flatSet.sequences.map((sequence) => ({ ...sequence, ...unroll(sequence, { mostPlays: 1 }, notices) }));
  for (const { name } of runs.filter(hasHold)) {
    notices.addItem(
      "Godot's AnimatedSprite2D cuts short a long frame after a quick one; the scene format does not",
      quoted(name),
    );
  }

  function write() {
    const drawn = runs.flatMap(({ steps }) => steps).filter(({ picture }) => picture);
    const { pages, files, placeOf } = packSheet(job, drawn);
    const resources = new Resources();
    const atlases = resources.addPages(pages);
    const textures = new Map(
      picturesIn(drawn).map((picture) => {
        const place = placeOf(picture);
        const region = numbers('Rect2', [place.x, place.y, place.width, place.height]);
        const margin = numbers('Rect2', marginOf(place, flatSet));
        return [picture, resources.add('AtlasTexture', { atlas: atlases[place.page], region, margin })];
      }),
    );
    const animations = runs.map(({ name, steps, plays }) => {
      const base = baseDurationOf(steps);
      const frames = steps.map(({ picture, ticks }) =>
        dictionary([
          ['duration', float(ticks / base)],
          ['texture', textures.get(picture) ?? 'null'],
        ]),
      );
      return dictionary([
        ['frames', array(frames)],
        ['loop', String(plays === Infinity)],
        ['name', stringName(name)],
        ['speed', float((1000 * TICKS_PER_MS) / base)],
      ]);
    });
    const body = section('resource', { animations: array(animations) });
    const text = resources.file('gd_resource type="SpriteFrames"', [body]);
    return [...files, textFile(flatSet.stem, `${flatSet.stem}.tres`, text)];
  }
  return { canvases: 0, write };
};
