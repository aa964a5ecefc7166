/** What the GIF and APNG writers share. Both write one animated image for each sequence. */
import { areaOf } from '../../../base/geometry.ts';
import { quoted } from '../../../base/wording.ts';
import { fitToClock, type TimedStep } from '../../flatten/clock.ts';
import type { FlatSet } from '../../flatten/flat-set.ts';
import { isMove, stageMove } from '../../flatten/move.ts';
import { type Clock, unroll } from '../../flatten/unroll.ts';
import { checkSides, type Job, LOST_DATA_PREFIX, type Plan, reportLostData } from './job.ts';

export interface AnimatedImage {
  name: string;
  steps: TimedStep[];
  plays: number;
}

export interface AnimatedImageFormat {
  clock: Clock;
  extension: string;
  mostPlays: number;
  encode(image: AnimatedImage, job: Job): Uint8Array;
}

export function planAnimatedImages(job: Job, format: AnimatedImageFormat): Plan {
  const { flatSet, notices } = job;
  reportLostData(job, ['effects', 'motion']);
  const notePivot = ({ pivot, width, height }: FlatSet, stem: string) =>
    notices.addItem(
      `${LOST_DATA_PREFIX} pivot, so every frame has it in the same place`,
      `${pivot.x},${pivot.y} of ${width} × ${height} in ${quoted(stem)}`,
    );
  for (const map of job.flatSet.maps) notices.addItem(`${LOST_DATA_PREFIX} maps, so these were left out`, quoted(map));
  notePivot(flatSet, flatSet.stem);
  const images = flatSet.sequences.map((sequence) => {
    const isStaged = isMove(sequence);
    const playback = unroll(sequence, isStaged ? { ...format, mostPlays: 1 } : format, notices);
    const { steps, flatSet: canvas } = isStaged
      ? stageMove(flatSet, playback, format.clock.unit * format.clock.shortest)
      : { ...playback, flatSet };
    checkSides(`A frame of ${quoted(sequence.name)}`, canvas);
    if (areaOf(canvas) > areaOf(flatSet)) notePivot(canvas, sequence.stem);
    if (sequence.motionBetween && playback.plays === Infinity) {
      notices.addItem(
        `${LOST_DATA_PREFIX} room for endless motion, so these loops stay in place`,
        quoted(sequence.animation),
      );
    }
    return {
      ...sequence,
      canvas,
      plays: job.loop ? Infinity : playback.plays,
      steps: fitToClock(sequence.name, steps, format.clock, notices),
    };
  });
  return {
    canvases: images.reduce((sum, { steps, canvas }) => sum + (steps.length * areaOf(canvas)) / areaOf(flatSet), 0),
    write: () =>
      images.map((image) => ({
        name: image.stem + format.extension,
        bytes: format.encode(image, { ...job, flatSet: image.canvas }),
        group: image.stem,
      })),
  };
}
