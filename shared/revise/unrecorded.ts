/**
 * Format 1 has no record of the pivots, boxes and markers that a file stated. Where the project differs from the file,
 * either may have changed, so the artist must choose once.
 */
import type { Rect } from '../base/geometry.ts';
import { listed, quoted } from '../base/wording.ts';
import { copyOf } from '../project/edits/lists.ts';
import { getById, pivotOf } from '../project/queries.ts';
import type { Project, Source } from '../project/schema.ts';
import { rectKey } from '../slice/sprites/cutout.ts';
import { applyRevision } from './apply.ts';
import type { Revision } from './revision.ts';

export interface Difference {
  /** What differs, such as `the box "hit"`. The artist chooses once for all differences with one subject. */
  subject: string;
  /** The number of the file's image. */
  image: number;
  /** The project's value and the file's, in words. */
  ours: string;
  theirs: string;
  /** Gives the project the file's value. */
  take(): void;
}

/** Whether the revision is the first to record what the source's file states. */
export function isUnrecorded({ sprites }: Source, { animated }: Revision): boolean {
  const statesSomething = animated?.frames.some(({ pivot, boxes, markers }) => pivot || boxes[0] || markers[0]);
  return Boolean(statesSomething) && !sprites.some(({ stated }) => stated);
}

const describeBox = (box?: Rect) => (box ? `${box.width} × ${box.height} at ${box.x}, ${box.y}` : 'none');

/**
 * What the file states and a project that has been revised does not have. What only the project has counts as the
 * artist's own.
 */
export function differencesFromFile({ sources, animations }: Project, sourceId: string): Difference[] {
  const { sprites } = getById(sources, sourceId);
  const found: Difference[] = [];
  for (const sprite of sprites) {
    const { image, stated: { pivot } = {} } = sprite;
    if (!pivot) continue;
    const [ours, theirs] = [pivotOf(sprite).join(', '), pivot.join(', ')];
    const take = () => Object.assign(sprite, { pivot: [...pivot] });
    if (ours !== theirs) found.push({ subject: 'the pivot', image, ours, theirs, take });
  }

  const byId = new Map(sprites.map((sprite) => [sprite.id, sprite]));
  for (const { origin, poses, markers } of animations.flatMap(({ frames }) => frames)) {
    if (origin?.source !== sourceId) continue;
    for (const { sprite = '', boxes } of poses) {
      const { image = 0, stated } = byId.get(sprite) ?? {};
      for (const box of stated?.boxes ?? []) {
        const named = boxes.filter(({ name }) => name === box.name);
        if (named.some((each) => rectKey(each) === rectKey(box))) continue;
        const own = named.at(0);
        const take = () => (own ? Object.assign(own, box) : boxes.push({ ...box, values: [] }));
        found.push({
          subject: `the box ${quoted(box.name)}`,
          image,
          ours: describeBox(own),
          theirs: describeBox(box),
          take,
        });
      }
    }
    for (const name of sprites[origin.index]?.stated?.markers ?? []) {
      if (markers.some((marker) => marker.name === name)) continue;
      const take = () => markers.push({ name });
      found.push({ subject: `the marker ${quoted(name)}`, image: origin.index, ours: 'none', theirs: name, take });
    }
  }
  return found;
}

/** Whether applying a revision would leave differences that only the artist can settle. */
export function leavesDifferences(project: Project, source: Source, revision: Revision): boolean {
  if (!isUnrecorded(source, revision)) return false;
  const trial = copyOf(project);
  applyRevision(trial, source.id, revision);
  return differencesFromFile(trial, source.id).length > 0;
}

/** Such as: the pivot and the box "hit". */
export const subjectsOf = (differences: Difference[]) =>
  listed([...new Set(differences.map(({ subject }) => subject))]);
