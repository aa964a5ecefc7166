import { bodySourcesOf, entryName, getById, pivotOf, posesOf } from '../../project/queries.ts';
import type { AnimationSet, Project, Source } from '../../project/schema.ts';
import type { Drawings } from './canvases.ts';

/** A source's sprites that a set shows, with their pivots. With the source's images, they are `Drawings`. */
export type Standing = Omit<Drawings, 'images'> & { source: Source };

/** What new art must be in register with to join a set. */
export function standingIn(project: Project, set: AnimationSet): Standing[] {
  const shown = set.entries.map((entry) => ({
    name: entryName(project, entry),
    ids: posesOf(getById(project.animations, entry.animation)).map(({ sprite }) => sprite),
  }));
  const used = new Set(shown.flatMap(({ ids }) => ids));
  return bodySourcesOf(project, set).map((source) => {
    const cutouts = source.sprites.filter(({ id, retired }) => used.has(id) && !retired);
    const indices = new Map(cutouts.map(({ id }, index) => [id, index]));
    const animations = shown.map(({ name, ids }) => ({
      name,
      frames: ids.flatMap((id) => indices.get(id ?? '') ?? []),
    }));
    const name = animations.find(({ frames }) => frames.length > 0)?.name ?? '';
    return { source, name, cutouts, slicing: source.slicing, pivots: cutouts.map(pivotOf), animations };
  });
}
