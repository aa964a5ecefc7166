/** Phrases that keep a notice to one readable sentence, however much it is about. */

const MOST_LISTED = 5;
const LONGEST_QUOTE = 40;

export function quoted(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ');
  return `"${line.length > LONGEST_QUOTE ? `${[...line].slice(0, LONGEST_QUOTE).join('')}…` : line}"`;
}

/** "a", "a and b", "a, b, c, d, e and 3 more". Repeats count once. */
export function listed(items: Iterable<string>): string {
  const distinct = [...new Set(items)];
  const shown = distinct.slice(0, MOST_LISTED);
  const last = distinct.length > MOST_LISTED ? `${distinct.length - MOST_LISTED} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '');
}

/** "frame 2", "frames 1–3 and 7": rising indices, numbered from 1 as on Aseprite's timeline. */
export function frameNumbers(indices: number[]): string {
  const runs: [number, number][] = [];
  for (const index of indices) {
    const run = runs.at(-1);
    if (run?.[1] === index) run[1]++;
    else runs.push([index + 1, index + 1]);
  }
  const numbers = listed(runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`)));
  return `${indices.length === 1 ? 'frame' : 'frames'} ${numbers}`;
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
