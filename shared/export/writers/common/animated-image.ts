/** What the GIF and APNG writers share. Both write one animated image for each sequence. */
import { quoted } from '../../../base/wording.ts';
import { fitToClock, type TimedStep } from '../../flatten/clock.ts';
import { type Clock, unroll } from '../../flatten/unroll.ts';
import { type Job, LOST_DATA_PREFIX, type Plan, reportLostData } from './job.ts';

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
  reportLostData(job);
  const pivot = `${flatSet.pivot.x},${flatSet.pivot.y} of ${flatSet.width} × ${flatSet.height} in ${quoted(flatSet.stem)}`;
  for (const map of job.flatSet.maps) notices.addItem(`${LOST_DATA_PREFIX} maps, so these were left out`, quoted(map));
  notices.addItem(`${LOST_DATA_PREFIX} pivot, so every frame has it in the same place`, pivot);
  const images = flatSet.sequences.map((sequence) => {
    const { steps, plays } = unroll(sequence, format, notices);
    return {
      ...sequence,
      plays: job.loop ? Infinity : plays,
      steps: fitToClock(sequence.name, steps, format.clock, notices),
    };
  });
  return {
    canvases: images.flatMap(({ steps }) => steps).length,
    write: () =>
      images.map((image) => ({
        name: image.stem + format.extension,
        bytes: format.encode(image, job),
        group: image.stem,
      })),
  };
}
