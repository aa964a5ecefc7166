import { basename } from '../base/path.ts';
import type { Match, Revision } from './revision.ts';

const scaledTo = (scale: number) => `scaled to ${Math.round(100 * scale)}%`;

/** "24 moved, 1 changed, 4 new, 2 missing", without the zeros. "no sprite changed" if all are zero. */
export function summarizeRevision({ matches, added, scale }: Revision): string {
  const count = (status: Match['status']) => matches.filter((match) => match.status === status).length;
  const counts = { moved: count('moved'), changed: count('changed'), new: added.length, missing: count('missing') };
  const phrases = Object.entries(counts).flatMap(([word, number]) => (number > 0 ? `${number} ${word}` : []));
  if (scale) phrases.unshift(scaledTo(scale));
  return phrases.join(', ') || 'no sprite changed';
}

/** Says why a file needs a review. */
export function describeChange(path: string, revision?: Revision): string {
  if (revision?.animated && !revision.needsReview) return `${basename(path)} differs from the project`;
  return `${basename(path)} has been ${revision?.scale ? scaledTo(revision.scale) : 'rearranged'}`;
}

/** What to ask the artist about: the sprites in use that are missing, or whose match is uncertain. */
export function doubtfulMatches({ matches }: Revision, usedIds: Iterable<string>): Match[] {
  const used = new Set(usedIds);
  return matches.filter(({ spriteId, certain, status }) => used.has(spriteId) && (!certain || status === 'missing'));
}
