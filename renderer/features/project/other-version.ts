/** The three things to do with another version of the project's file: load it, overrule it, or keep both. */

import { versionOf } from '../../../shared/host/file-version.ts';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { forgetBaselines } from '../../core/art/reviews.ts';
import {
  adoptFileVersion,
  documentName,
  editor,
  type FileTrouble,
  settledProject,
} from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { explain, notify, notifyBatch } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';

export async function readOtherVersion(path: string, version: string | null): Promise<FileTrouble> {
  if (version === null) return { kind: 'missing', version };
  try {
    const bytes = await host.readProject({ path });
    return { kind: 'changed', version: versionOf(bytes), project: parseProject(bytes, path) };
  } catch (error) {
    return { kind: 'broken', version, reason: explain(error) };
  }
}

/** Loads the version on disk, as one undo step. */
export function loadChangedFile(): void {
  const { trouble, project } = editor();
  if (trouble?.kind !== 'changed') return;
  adoptFileVersion('reload from disk', trouble.project, trouble.project, trouble.version);
  forgetBaselines();
  if (editor().project !== project) notify(`${documentName()} changed on disk, and has been reloaded.`);
}

/** The document stays as it is, and the next save replaces the file's version without asking. */
export function keepOwnVersion(): void {
  const { trouble } = editor();
  if (trouble?.kind === 'changed') adoptFileVersion('keep mine', settledProject(), trouble.project, trouble.version);
}

function askWhoWins(conflicts: string[]) {
  return ask(
    'Some changes conflict',
    'Everything else is kept from both sides. Which side should win these? “Ours” is this window, and “theirs” is the file.',
    [
      { label: 'Use theirs', value: 'theirs' },
      { label: 'Use ours', value: 'ours' },
    ],
    conflicts,
  );
}

/** Merges the version on disk into the document, as one undo step. Returns whether it did: the artist may cancel. */
export async function keepBoth(trouble = editor().trouble): Promise<boolean> {
  if (trouble?.kind !== 'changed') return false;
  const { saved, generation } = editor();
  const ours = settledProject();
  const merge = mergeProjects({ base: saved, ours, theirs: trouble.project });
  const side = merge.conflicts.length > 0 ? await askWhoWins(merge.conflicts) : 'ours';
  if (!side || editor().generation !== generation || editor().saved !== saved) return false;
  if (settledProject() !== ours) return keepBoth(trouble);
  adoptFileVersion('merge with the file', merge[side], trouble.project, trouble.version);
  forgetBaselines();
  const settled = merge.conflicts.length > 0 ? [`These were settled for ${side}:`, ...merge.conflicts] : [];
  notifyBatch(`Your changes are merged with those in ${documentName()}.`, [...merge.notes, ...settled]);
  return true;
}
