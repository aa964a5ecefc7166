/** Sets aside the part of a drop that is not new art: what the project links already, has lost, or gives a role. */

import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { ImportNote } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import type { ImportPlan } from '../../../shared/import/plan/plan.ts';
import { filesOf, getById } from '../../../shared/project/queries.ts';
import type { LinkedFiles } from '../../../shared/project/sequences.ts';
import { editor } from '../../core/document/editor.ts';
import { type DroppedArt, offerRoles, type Role } from '../drop-roles/index.ts';
import { MAP_ROLE } from '../maps/index.ts';
import { lostSourceOf } from '../sheet/index.ts';
import { SKIN_ROLE } from '../skins/index.ts';
import { PART_ROLE } from '../slots/index.ts';
import type { Relink } from './planning.ts';

/** What art that goes with a set's own can become. */
const ROLES: Role[] = [SKIN_ROLE, PART_ROLE, MAP_ROLE];

export interface KnownArt {
  relinks: Relink[];
  notes: ImportNote[];
  /** The paths of the files that must not be planned as new art. */
  taken: Set<string>;
}

const linkedFilesOf = ({ path, sequence, leftOut = [] }: ArtLink): LinkedFiles => ({ path, sequence, leftOut });

export async function setAsideKnown(dropped: DroppedArt[], linked: ImportPlan['linked'] = []): Promise<KnownArt> {
  const known: KnownArt = { relinks: [], notes: [], taken: new Set() };
  const take = ({ files, normals }: DroppedArt) => {
    for (const path of [...files, ...(normals?.files ?? [])]) known.taken.add(path);
  };
  const note = ({ path }: ArtLink, text: string) => known.notes.push({ file: basename(path), text, isProblem: false });

  const unchanged: string[] = [];
  for (const { link, sourceId } of linked) {
    const source = getById(editor().project.sources, sourceId);
    if (link.sequence.length === 0 || filesOf(source).join() === filesOf(link).join()) {
      unchanged.push(basename(link.path));
      continue;
    }
    known.relinks.push({ sourceId, files: linkedFilesOf(link) });
    note(link, 'These frames take the place of the ones in the project.');
  }
  if (unchanged.length > 0)
    known.notes.push({ file: listed(unchanged), text: 'In the project already.', isProblem: false });

  // A skin or a lost source has a colour key and slicing of its own, so the proposed ones are left behind.
  const others: DroppedArt[] = [];
  for (const art of dropped) {
    const files = linkedFilesOf(art.link);
    const lost = await lostSourceOf(files, art.size);
    if (!lost || known.relinks.some(({ sourceId }) => sourceId === lost.id)) {
      others.push({ ...art, link: { ...art.link, key: undefined, slicing: undefined } });
      continue;
    }
    known.relinks.push({ sourceId: lost.id, files });
    note(art.link, `It has the drawings of the lost ${basename(lost.path)}, and takes its place.`);
    take(art);
  }

  for (const path of await offerRoles(ROLES, others)) known.taken.add(path);
  return known;
}
