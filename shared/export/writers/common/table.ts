/** The JSON beside a strip or numbered frames, as `docs/guide/exports.md` describes it. */
import { quoted } from '../../../base/wording.ts';
import { toMs } from '../../../runtime/time/ticks.ts';
import type { Sequence } from '../../flatten/flat-set.ts';
import { hidesEnd, noteTurningMotion, unroll } from '../../flatten/unroll.ts';
import { type Job, jsonFile } from './job.ts';

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

/**
 * Returns a sequence's steps, and a function `file` that makes their JSON file. Its `placeOf` gives the fields that
 * locate each step's image.
 */
export function planTable({ flatSet, notices }: Job, sequence: Sequence) {
  const { lead, plays, ...run } = unroll(sequence, { mostPlays: Infinity, delays: 'all', hides: true }, notices);
  const steps = lead ? [lead, ...run.steps] : run.steps;
  for (const { sound } of steps.flatMap(({ markers }) => markers)) {
    if (sound) notices.addItem('Sounds are named but not copied, so give your game these files', quoted(sound));
  }
  noteTurningMotion(sequence, { plays, ...run }, notices);
  const file = (placeOf: (index: number) => object, layout: object = {}) =>
    jsonFile(sequence.stem, `${sequence.stem}.json`, {
      name: sequence.name,
      animation: sequence.animation,
      facing: sequence.facing,
      ...layout,
      width: flatSet.width,
      height: flatSet.height,
      pivot: flatSet.pivot,
      plays: plays === Infinity ? 'forever' : plays,
      loopStart: lead ? 1 : 0,
      hideAtEnd: hidesEnd(sequence.timeline),
      next: sequence.next,
      frames: steps.map(({ ticks, motion, markers, windows, boxes, points }, index) => ({
        ...placeOf(index),
        duration: toMs(ticks),
        motion,
        markers: unlessEmpty(markers),
        windows: unlessEmpty(windows.map(({ name }) => name)),
        boxes: unlessEmpty(boxes),
        points: unlessEmpty(points),
      })),
    });
  return { sequence, steps, file };
}
