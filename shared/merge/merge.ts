/** Merges two branches of a project. `docs/guide/teams.md` states the rules. */
import { integrityProblem } from '../project/file/integrity.ts';
import { separateNames } from '../project/name-clashes.ts';
import { firstDuplicate } from '../project/names.ts';
import type { Project } from '../project/schema.ts';
import { alignAdditions } from './additions.ts';
import { mergeFields } from './fields.ts';
import { repair } from './repair.ts';
import { separateReusedIds } from './reused-ids.ts';
import { atOneScale } from './scales.ts';
import { shareSlotNames } from './slot-names.ts';
import { mapVersions, type Side, type Versions } from './versions.ts';

export interface Merge extends Record<Side, Project> {
  /** What the artist has to settle, each with its place. With none, the two projects are the same. */
  conflicts: string[];
  /** What was settled without them, and is worth knowing. */
  notes: string[];
}

/** Gives two valid projects. Each has all changes that do not conflict, and one side's version of those that do. */
export function mergeProjects(given: Versions<Project>): Merge {
  const versions = mapVersions(given, (project) => structuredClone(project));
  separateReusedIds(versions);
  shareSlotNames(versions);
  alignAdditions(versions);
  const conflicts = new Set<string>();
  const notes = new Set<string>();

  function mergeFor(preferred: Side): Project {
    const run = { preferred, conflicts };
    const scaled = atOneScale(versions, preferred);
    const project = mergeFields(run, scaled);
    repair(run, project, scaled);
    for (const { subject, from, to, wasChosen } of separateNames(project, versions.ours)) {
      const what = `${subject} were named "${from}", so theirs has become "${to}"`;
      if (wasChosen) conflicts.add(`${what}; rename or delete one in the editor`);
      else notes.add(what);
    }
    const twice = firstDuplicate(project.sources.map(({ path }) => path));
    const isNewlyTwice = twice && !firstDuplicate(versions[preferred].sources.map(({ path }) => path));
    const problem = isNewlyTwice ? `two sheets link "${twice}"` : integrityProblem(project);
    if (!problem) return project;
    conflicts.add(`the whole project: with the changes of both sides, ${problem}`);
    return versions[preferred];
  }

  const ours = mergeFor('ours');
  const theirs = conflicts.size > 0 ? mergeFor('theirs') : ours;
  return { ours, theirs, conflicts: [...conflicts], notes: [...notes] };
}
