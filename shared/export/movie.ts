/** What GIF and APNG share: one file for each sequence, which plays itself. */
import { type Clock, fitToClock, type TimedStep } from './clock.ts';
import { type Job, noteLost, notePivot, type Plan } from './job.ts';
import { unroll } from './unroll.ts';

export interface Movie {
  name: string;
  steps: TimedStep[];
  plays: number;
}

export interface MovieFormat extends Clock {
  extension: string;
  mostPlays: number;
  encode(movie: Movie, job: Job): Uint8Array;
}

export function planMovies(job: Job, format: MovieFormat): Plan {
  const { reel, notices } = job;
  noteLost(job);
  notePivot(job);
  const movies = reel.sequences.map((sequence) => {
    const { steps, plays } = unroll(sequence, format, notices);
    return { ...sequence, plays, steps: fitToClock(sequence.name, steps, format, notices) };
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
