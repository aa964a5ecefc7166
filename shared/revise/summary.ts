import type { Match, Revision } from './revision.ts';

/** "24 moved, 1 changed, 4 new, 2 missing", without the zeros. "no sprite changed" if all are zero. */
export function summarizeRevision({ matches, added, scale }: Revision): string {
  const count = (status: Match['status']) => matches.filter((match) => match.status === status).length;
  const counts = { moved: count('moved'), changed: count('changed'), new: added.length, missing: count('missing') };
  const phrases = Object.entries(counts).flatMap(([word, number]) => (number > 0 ? `${number} ${word}` : []));
  if (scale) phrases.unshift(`scaled to ${Math.round(100 * scale)}%`);
  return phrases.join(', ') || 'no sprite changed';
}

/** What to ask the artist about: the sprites in use that are missing, or whose match is uncertain. */
export function doubtfulMatches({ matches }: Revision, usedIds: Iterable<string>): Match[] {
  const used = new Set(usedIds);
  return matches.filter(({ spriteId, certain, status }) => used.has(spriteId) && (!certain || status === 'missing'));
}
