/** A numbered PNG for each frame. */
import { claimMapName } from '../../bake/file-names.ts';
import { encodePng } from '../../image/png/encode.ts';
import { oncePerPicture, paintCanvas, paintMapCanvas } from '../flatten/canvas.ts';
import type { Writer } from './common/job.ts';
import { planTable } from './common/table.ts';

export const planFrames: Writer = (job) => {
  const { flatSet, background } = job;
  const tables = flatSet.sequences.map((sequence) => planTable(job, sequence));
  const encode = oncePerPicture((picture) => encodePng(paintCanvas(flatSet, picture, background)));
  const encoders = flatSet.maps.map((map) =>
    oncePerPicture((picture) => encodePng(paintMapCanvas(flatSet, picture, map))),
  );
  return {
    canvases: tables.flatMap(({ steps }) => steps).length * (1 + flatSet.maps.length),
    write: () =>
      tables.flatMap(({ sequence: { stem }, steps, file }) => {
        const digits = Math.max(3, String(steps.length).length);
        const images = steps.map(({ picture }, index) => ({
          name: `${stem}_${String(index + 1).padStart(digits, '0')}.png`,
          // A copy, so that each file's bytes can be handed to another thread.
          bytes: encode(picture).slice(),
          group: stem,
        }));
        const maps = flatSet.maps.flatMap((map, at) =>
          steps.map(({ picture }, index) => ({
            name: claimMapName(images[index].name, map, job.claimStem),
            bytes: encoders[at](picture).slice(),
            group: stem,
          })),
        );
        return [...images, ...maps, file((index) => ({ image: images[index].name }))];
      }),
  };
};
