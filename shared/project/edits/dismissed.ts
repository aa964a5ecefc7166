/** Edits of the lists of warnings that the artist has dismissed. */

/** The word that dismisses the warning about a gap in this box's lane. */
export const gapDismissal = (box: string) => `gap:${box}`;

export function addDismissal(subject: { dismissed?: string[] }, word: string): void {
  if (!subject.dismissed?.includes(word)) subject.dismissed = [...(subject.dismissed ?? []), word];
}

/** Removes the word, and returns whether the list had it. */
export function forgetDismissal(subject: { dismissed?: string[] }, word: string): boolean {
  if (!subject.dismissed?.includes(word)) return false;
  subject.dismissed = subject.dismissed.filter((other) => other !== word);
  if (subject.dismissed.length === 0) delete subject.dismissed;
  return true;
}
