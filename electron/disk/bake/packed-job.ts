/** A job as text, which is quick to hash, to store and to send to a thread. */

import type { BakeJob, JobSummary } from '../../../shared/bake/jobs/split.ts';
import { totalArea } from '../../../shared/base/geometry.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { digestOf } from './inputs.ts';

export interface PackedJob extends JobSummary {
  /** The digest of the whole job. */
  key: string;
  /** The area of its sources' sprites, as a guess at its cost. */
  pixels: number;
  /** Jobs that show the same source share one of these, so it is stored once. */
  sources: { text: string; key: string }[];
  rest: string;
}

export function packJobs(jobs: readonly BakeJob[]): PackedJob[] {
  const known = new Map<Source, PackedJob['sources'][number]>();
  function packSource(source: Source) {
    let packed = known.get(source);
    if (!packed) {
      const text = JSON.stringify(source);
      packed = { text, key: digestOf(text) };
      known.set(source, packed);
    }
    return packed;
  }
  return jobs.map((job) => {
    const { setIds, sourceIds, soundIds, project } = job;
    const sources = project.sources.map(packSource);
    const rest = JSON.stringify({ ...job, project: { ...project, sources: [] } });
    const pixels = project.sources.reduce((sum, { sprites }) => sum + totalArea(sprites), 0);
    return {
      setIds,
      sourceIds,
      soundIds,
      key: digestOf(rest, ...sources.map(({ key }) => key)),
      pixels,
      sources,
      rest,
    };
  });
}

export function unpackJob({ sources, rest }: PackedJob): BakeJob {
  const job: BakeJob = JSON.parse(rest);
  const project: Project = { ...job.project, sources: sources.map(({ text }) => JSON.parse(text)) };
  return { ...job, project };
}
