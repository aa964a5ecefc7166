import { plural } from '../../shared/base/wording.ts';
import { withConflictMarks } from '../../shared/merge/conflict-marks.ts';
import { mergeProjects } from '../../shared/merge/merge.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { parsePortable } from '../../shared/project/file/parse.ts';
import { serializePortable } from '../../shared/project/file/serialize.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { absolutePath, readBytes } from '../disk/files.ts';

/** Git hands over temporary files that are not in the project's folder, so links are compared as they are written. */
export async function mergeCommand(basePath: string, ourPath: string, theirPath: string): Promise<void> {
  const [base, ours, theirs] = await Promise.all(
    [basePath, ourPath, theirPath].map((it) => readBytes(absolutePath(it))),
  );
  const merge = mergeProjects({
    // Where both branches created the file, git's ancestor is empty.
    base: base.length > 0 ? parsePortable(base, 'The common ancestor') : createProject(),
    ours: parsePortable(ours, 'Our version'),
    theirs: parsePortable(theirs, 'Their version'),
  });
  const [ourText, theirText] = [merge.ours, merge.theirs].map((it) => serializePortable(it, 'The merged project'));
  const text = ourText === theirText ? ourText : withConflictMarks(ourText, theirText);
  await writeAtomically([{ path: absolutePath(ourPath), content: text }]);

  for (const note of merge.notes) console.error(`Note: ${note}.`);
  if (merge.conflicts.length === 0) return;
  const marks = ourText === theirText ? '' : ' Keep one side of each conflict mark in the file.';
  console.error(`Merged, apart from ${plural(merge.conflicts.length, 'conflict')}.${marks}`);
  for (const conflict of merge.conflicts) console.error(`  ${conflict}`);
  process.exitCode = 1;
}
