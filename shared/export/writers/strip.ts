/** A PNG of equal cells for each sequence. */

import { claimMapName } from '../../bake/file-names.ts';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { quoted } from '../../base/wording.ts';
import { neutralMap } from '../../image/map-pixels.ts';
import { encodePng } from '../../image/png/encode.ts';
import { filledImage, paintMap, paintPicture } from '../flatten/canvas.ts';
import { checkSides, type Writer } from './common/job.ts';
import { planTable } from './common/table.ts';

export const planStrip: Writer = (job) => {
  const { width, height, zoom, sequences, maps } = job.flatSet;
  const strips = sequences.map((sequence) => {
    const table = planTable(job, sequence);
    const columns = Math.min(table.steps.length, job.columns ?? Math.floor(MAX_IMAGE_SIDE / width));
    const rows = Math.ceil(table.steps.length / columns);
    checkSides(`The grid of ${quoted(sequence.name)}`, { width: columns * width, height: rows * height });
    return { ...table, columns, rows };
  });
  return {
    canvases: strips.reduce((sum, { columns, rows }) => sum + columns * rows, 0) * (1 + maps.length),
    write: () =>
      strips.flatMap(({ sequence: { stem }, steps, file, columns, rows }) => {
        const cornerOf = (index: number) => ({ x: (index % columns) * width, y: Math.floor(index / columns) * height });
        const image = filledImage(columns * width, rows * height, job.background);
        for (const [index, { picture }] of steps.entries()) paintPicture(image, picture, zoom, cornerOf(index));
        const name = `${stem}.png`;
        const mapFiles = maps.map((map) => {
          const mapImage = neutralMap(map, image.width, image.height);
          for (const [index, { picture }] of steps.entries()) paintMap(mapImage, picture, map, zoom, cornerOf(index));
          return { name: claimMapName(name, map, job.claimStem), bytes: encodePng(mapImage), group: stem };
        });
        return [
          { name, bytes: encodePng(image), group: stem },
          ...mapFiles,
          file(cornerOf, { image: name, columns, rows }),
        ];
      }),
  };
};
