/** Phrases for messages. Each stays short, however long its input is. */

const MOST_LISTED = 5;

function joined(shown: string[], more: number): string {
  const all = more > 0 ? [...shown, `${more} more`] : shown;
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} and ${all.at(-1)}` : all.join();
}

/** "a", "a and b", "a, b, c, d, e and 3 more". Repeats count once. */
export function listed(items: Iterable<string>, most = MOST_LISTED): string {
  const distinct = [...new Set(items)];
  return joined(distinct.slice(0, most), distinct.length - most);
}

/** "2", "1–3 and 7": rising indices, numbered from 1 as on a timeline. */
export function listedNumbers(indices: readonly number[]): string {
  const runs: number[][] = [];
  for (const index of indices) {
    const run = runs.at(-1);
    if (run?.at(-1) === index) run.push(index + 1);
    else runs.push([index + 1]);
  }
  const shown = runs.slice(0, MOST_LISTED).map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  return joined(shown, runs.slice(MOST_LISTED).flat().length);
}

/** "1 frame", "3 frames". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const LONGEST_QUOTE = 60;

/** A user's text in quotes, on one line. A long text loses its middle, since names and paths often differ at the end. */
export function quoted(text: string): string {
  const half = LONGEST_QUOTE / 2;
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return `"${short.replace(/[\p{Cc}\p{Surrogate}]/gu, ' ')}"`;
}

/** "frame 2", "frames 1–3 and 7", from rising indices. */
export function frameNumbers(indices: number[]): string {
  return `${indices.length === 1 ? 'frame' : 'frames'} ${listedNumbers(indices)}`;
}
