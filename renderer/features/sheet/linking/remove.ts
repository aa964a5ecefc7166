import { basename } from '../../../../shared/base/path.ts';
import { listed, plural, quoted } from '../../../../shared/base/wording.ts';
import { removeSource, removeUsesOf, usesOf } from '../../../../shared/project/edits/sources.ts';
import type { Animation, Source } from '../../../../shared/project/schema.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { ask } from '../../../ui/questions.ts';

const namesOf = (animations: Animation[]) => listed(animations.map(({ name }) => quoted(name)));

/** Removes sources from the project, in one undo step. If animations show them, it asks first. */
export async function removeSheets(sources: Source[]): Promise<void> {
  const isOne = sources.length === 1;
  const file = isOne ? basename(sources[0].path) : plural(sources.length, 'sheet');
  const { whole, partial } = usesOf(editor().project, { sprites: sources.flatMap(({ sprites }) => sprites) });
  if (whole.length + partial.length > 0) {
    const sentences = [
      whole.length > 0 ? `${namesOf(whole)} will be deleted.` : [],
      partial.length > 0
        ? `In ${namesOf(partial)}, the frames that show ${isOne ? 'it' : 'them'} will be left empty.`
        : [],
      isOne ? 'The file stays on the disk.' : 'The files stay on the disk.',
    ];
    const title = whole.length > 0 ? `Remove ${file} and ${plural(whole.length, 'animation')}?` : `Remove ${file}?`;
    if (!(await ask(title, sentences.flat().join(' '), [{ label: 'Remove', value: 'remove', look: 'danger' }]))) return;
  }
  edit(`remove ${file}`, (project) => {
    for (const { id } of sources) {
      removeUsesOf(project, id);
      removeSource(project, id);
    }
  });
}
