/** Keeps the lists of dismissed warnings in step with what they are about. */

/** How a pose's list names a gap in the lane of a box. */
export const gapDismissal = (box: string) => `gap:${box}`;

export function addDismissal(subject: { dismissed?: string[] }, word: string): void {
  if (!subject.dismissed?.includes(word)) subject.dismissed = [...(subject.dismissed ?? []), word];
}

/** Says whether the list had it. */
export function forgetDismissal(subject: { dismissed?: string[] }, word: string): boolean {
  if (!subject.dismissed?.includes(word)) return false;
  subject.dismissed = subject.dismissed.filter((other) => other !== word);
  if (subject.dismissed.length === 0) delete subject.dismissed;
  return true;
}
