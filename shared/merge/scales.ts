/** Lengths are in pixels of art, so those of two branches compare only once both are at the art's new scale. */
import { scaleLengths } from '../project/edits/rescale.ts';
import { findById } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import { mapVersions, type Side, type Versions } from './versions.ts';

/** The versions with their lengths at each sheet's merged scale. A version that has to change is copied. */
export function atOneScale(versions: Versions<Project>, preferred: Side): Versions<Project> {
  function mergedScale(id: string): number | undefined {
    const scales = mapVersions(versions, ({ sources }) => {
      const source = findById(sources, id);
      return source && (source.scaledBy ?? 1);
    });
    const { base, ours, theirs } = scales;
    return ours === base ? theirs : theirs === base ? ours : scales[preferred];
  }
  return mapVersions(versions, (project) => {
    const factors = project.sources.map(({ id, scaledBy = 1 }) => (mergedScale(id) ?? scaledBy) / scaledBy);
    if (factors.every((factor) => factor === 1)) return project;
    const copy = structuredClone(project);
    for (const [index, factor] of factors.entries()) if (factor !== 1) scaleLengths(copy, copy.sources[index], factor);
    return copy;
  });
}
