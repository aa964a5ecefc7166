/** Phrases that keep a notice to one readable sentence, however much it is about. */
import { listed, listedNumbers } from '../project/listing.ts';

const LONGEST_QUOTE = 40;

export function quoted(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ');
  return `"${line.length > LONGEST_QUOTE ? `${[...line].slice(0, LONGEST_QUOTE).join('')}…` : line}"`;
}

/** "frame 2", "frames 1–3 and 7", from rising indices. */
export function frameNumbers(indices: number[]): string {
  return `${indices.length === 1 ? 'frame' : 'frames'} ${listedNumbers(indices)}`;
}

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
