/** What GIF and APNG share: one file for each sequence, which plays itself. */
import { quoted } from '../../../base/wording.ts';
import { fitToClock, type TimedStep } from '../../flatten/clock.ts';
import { type Clock, unroll } from '../../flatten/unroll.ts';
import { type Job, LOST_DATA_PREFIX, noteLost, type Plan } from './job.ts';

export interface Movie {
  name: string;
  steps: TimedStep[];
  plays: number;
}

export interface MovieFormat {
  clock: Clock;
  extension: string;
  mostPlays: number;
  encode(movie: Movie, job: Job): Uint8Array;
}

export function planMovies(job: Job, format: MovieFormat): Plan {
  const { reel, notices } = job;
  noteLost(job);
  const pivot = `${reel.pivot.x},${reel.pivot.y} of ${reel.width} × ${reel.height} in ${quoted(reel.stem)}`;
  notices.addItem(`${LOST_DATA_PREFIX} pivot, so every frame has it in the same place`, pivot);
  const movies = reel.sequences.map((sequence) => {
    const { steps, plays } = unroll(sequence, format, notices);
    return {
      ...sequence,
      plays: job.loop ? Infinity : plays,
      steps: fitToClock(sequence.name, steps, format.clock, notices),
    };
  });
  return {
    canvases: movies.flatMap(({ steps }) => steps).length,
    write: () =>
      movies.map((movie) => ({
        name: movie.stem + format.extension,
        bytes: format.encode(movie, job),
        group: movie.stem,
      })),
  };
}
