/** Notices tell the user what an import or an export had to drop or change. */
import { listed } from './wording.ts';

/** Collects notices. Items with the same problem are listed in one sentence. */
export class Notices {
  private readonly subjects = new Map<string, Set<string>>();

  add(sentence: string): void {
    this.subjects.set(sentence, new Set());
  }

  /** Adds `subject` to a sentence such as: Flips were ignored: frame 1, frame 2 and frame 5. */
  addItem(problem: string, subject: string): void {
    this.subjects.set(problem, (this.subjects.get(problem) ?? new Set()).add(subject));
  }

  sentences(): string[] {
    return [...this.subjects].map(([text, subjects]) => (subjects.size > 0 ? `${text}: ${listed(subjects)}.` : text));
  }
}
