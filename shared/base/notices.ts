/** Phrases that keep a notice to one readable sentence, however much it is about. */
import { listed } from './wording.ts';

/** Gathers everything that met the same fate into one notice. */
export class Notices {
  private readonly subjects = new Map<string, Set<string>>();

  add(sentence: string): void {
    this.subjects.set(sentence, new Set());
  }

  /** Gives "`fate`: `subject` and the others like it." */
  addItem(fate: string, subject: string): void {
    this.subjects.set(fate, (this.subjects.get(fate) ?? new Set()).add(subject));
  }

  sentences(): string[] {
    return [...this.subjects].map(([text, subjects]) => (subjects.size > 0 ? `${text}: ${listed(subjects)}.` : text));
  }
}
