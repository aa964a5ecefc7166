import { plural } from '../../../shared/base/wording.ts';
import type { ImportNote } from '../../../shared/import/batch.ts';
import { notify, notifyBatch, notifyProblems } from '../../ui/notices.ts';

/** One notice for all the remarks, and one for all the problems. */
export function notifyOf(notes: ImportNote[]): void {
  const problems = notes.filter(({ isProblem }) => isProblem).map(({ text }) => text);
  const remarks = notes.filter(({ isProblem }) => !isProblem).map(({ file, text }) => `${file}: ${text}`);
  if (remarks.length === 1) notify(remarks[0]);
  else if (remarks.length > 1) notifyBatch(`The import has ${remarks.length} notes.`, remarks);
  notifyProblems(`${plural(problems.length, 'file')} could not be imported.`, problems);
}
