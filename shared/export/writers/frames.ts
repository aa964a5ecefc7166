/** A numbered PNG for each frame. */
import { encodePng } from '../../image/png/encode.ts';
import { oncePerPicture, paintCanvas } from '../flatten/canvas.ts';
import type { Writer } from './common/job.ts';
import { planTable } from './common/table.ts';

export const planFrames: Writer = (job) => {
  const { flatSet, background } = job;
  const tables = flatSet.sequences.map((sequence) => planTable(job, sequence));
  const encode = oncePerPicture((picture) => encodePng(paintCanvas(flatSet, picture, background)));
  return {
    canvases: tables.flatMap(({ steps }) => steps).length,
    write: () =>
      tables.flatMap(({ sequence: { stem }, steps, file }) => {
        const digits = Math.max(3, String(steps.length).length);
        const images = steps.map(({ picture }, index) => ({
          name: `${stem}_${String(index + 1).padStart(digits, '0')}.png`,
          // A copy, so that each file's bytes can be handed to another thread.
          bytes: encode(picture).slice(),
          group: stem,
        }));
        return [...images, file((index) => ({ image: images[index].name }))];
      }),
  };
};
