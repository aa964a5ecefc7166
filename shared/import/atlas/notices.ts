import { listed } from './wording.ts';

/** Gathers what was dropped or changed, so that a thousand frames with one fault make one sentence. */
export class Notices {
  readonly #subjects = new Map<string, Set<string>>();

  add(sentence: string): void {
    if (!this.#subjects.has(sentence)) this.#subjects.set(sentence, new Set());
  }

  /** `change` has no full stop: its subjects are listed after it. */
  addFor(subject: string, change: string): void {
    this.add(change);
    this.#subjects.get(change)?.add(subject);
  }

  sentences(): string[] {
    return [...this.#subjects].map(([text, subjects]) => (subjects.size ? `${text}: ${listed([...subjects])}.` : text));
  }
}
