import { basename } from '../../../../shared/base/path.ts';
import { listed, plural, quoted } from '../../../../shared/base/wording.ts';
import { removeSource, removeUsesOf, usesOf } from '../../../../shared/project/edits/sources.ts';
import type { Animation, Source } from '../../../../shared/project/schema.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { ask } from '../../../ui/questions.ts';

const namesOf = (animations: Animation[]) => listed(animations.map(({ name }) => quoted(name)));

/** Removes a source from the project. If animations show it, it asks first. */
export async function removeSheet(source: Source): Promise<void> {
  const file = basename(source.path);
  const { whole, partial } = usesOf(editor().project, source);
  if (whole.length + partial.length > 0) {
    const sentences = [
      whole.length > 0 ? `${namesOf(whole)} will be deleted.` : [],
      partial.length > 0 ? `In ${namesOf(partial)}, the frames that show it will be left empty.` : [],
      'The file stays on the disk.',
    ];
    const title = whole.length > 0 ? `Remove ${file} and ${plural(whole.length, 'animation')}?` : `Remove ${file}?`;
    if (!(await ask(title, sentences.flat().join(' '), [{ label: 'Remove', value: 'remove', look: 'danger' }]))) return;
  }
  edit(`remove ${file}`, (project) => {
    removeUsesOf(project, source.id);
    removeSource(project, source.id);
  });
}
