/** Brings back the animations of a file's tags, after they were deleted. */

import { listed, quoted } from '../../../../shared/base/wording.ts';
import { addClips } from '../../../../shared/import/add-art.ts';
import { nameOfSource } from '../../../../shared/import/batch.ts';
import type { Clip } from '../../../../shared/import/formats/art.ts';
import { addSet } from '../../../../shared/project/edits/sets.ts';
import type { Source } from '../../../../shared/project/schema.ts';
import { artOf } from '../../../core/art/art.ts';
import { requireReviewed } from '../../../core/art/reviews.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { ask } from '../../../ui/questions.ts';

export const nameOfClip = (source: Source, { name }: Clip) => name ?? nameOfSource(source);

/** The file's tags that no animation follows. */
export function unusedClips(source: Source, { animations } = editor().project): Clip[] {
  const clips = artOf(source)?.animated?.clips ?? [];
  const used = new Set(
    animations.filter(({ origin }) => origin?.source === source.id).map(({ origin }) => origin?.clip),
  );
  return clips.filter(({ name }) => !used.has(name));
}

export function importClips(source: Source, clips: Clip[]): void {
  requireReviewed(source);
  const frames = artOf(source)?.animated?.frames ?? [];
  const fallbackName = nameOfSource(source);
  edit(
    `import ${listed(
      clips.map((clip) => nameOfClip(source, clip)),
      1,
    )}`,
    (project) => {
      const setId = editor().selection.setId ?? addSet(project, fallbackName);
      return { animationId: addClips(project, setId, source.id, clips, frames, { fallbackName })[0] };
    },
  );
}

/** For a file that is imported a second time. Returns false if there is nothing to offer. */
export async function offerUnusedClips(source: Source): Promise<boolean> {
  const clips = unusedClips(source);
  if (clips.length === 0) return false;
  const answer = await ask(
    `Import ${listed(clips.map((clip) => quoted(nameOfClip(source, clip))))} again?`,
    `The file is in the project already, but no animation follows ${clips.length === 1 ? 'that' : 'those'}.`,
    [{ label: 'Import', value: 'import', look: 'primary' }],
  );
  if (answer) importClips(source, clips);
  return true;
}
