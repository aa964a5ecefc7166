import type { ImportNote } from '../../../shared/import/batch.ts';
import { changeDraft, importDraft } from './draft.ts';
import { notifyOf } from './notices.ts';

/** Adds notes to the import screen's list. If that is not open, they become notices. */
export function showNotes(notes: ImportNote[]): void {
  const draft = importDraft();
  if (draft) changeDraft({ notes: [...draft.notes, ...notes] });
  else notifyOf(notes);
}
