/** The JSON beside a strip or numbered frames, as `docs/guide/exports.md` describes it. */
import { toMs } from '../../../runtime/time/ticks.ts';
import type { Sequence } from '../../flatten/flat-set.ts';
import { hidesEnd, unroll } from '../../flatten/unroll.ts';
import { type Job, jsonFile } from './job.ts';

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

/** Gives a sequence's steps, and `file`, which makes their table once it is told where each one's pixels are. */
export function planTable({ reel, notices }: Job, sequence: Sequence) {
  const { lead, plays, ...run } = unroll(sequence, { mostPlays: Infinity, delays: 'all', hides: true }, notices);
  const steps = lead ? [lead, ...run.steps] : run.steps;
  const file = (placeOf: (index: number) => object, layout: object = {}) =>
    jsonFile(sequence.stem, `${sequence.stem}.json`, {
      name: sequence.name,
      animation: sequence.animation,
      facing: sequence.facing,
      ...layout,
      width: reel.width,
      height: reel.height,
      pivot: reel.pivot,
      plays: plays === Infinity ? 'forever' : plays,
      loopStart: lead ? 1 : 0,
      hideAtEnd: hidesEnd(sequence.timeline),
      next: sequence.next,
      frames: steps.map(({ ticks, markers, boxes, points }, index) => ({
        ...placeOf(index),
        duration: toMs(ticks),
        markers: unlessEmpty(markers),
        boxes: unlessEmpty(boxes),
        points: unlessEmpty(points),
      })),
    });
  return { sequence, steps, file };
}
