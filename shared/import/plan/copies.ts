/** Finds the files that repeat others in another form, as when a pack has strips, GIFs and an `.aseprite` file. */

import { groupedBy } from '../../base/groups.ts';
import { basename } from '../../base/path.ts';
import { FORMS, type Located } from './members.ts';
import { shortNames } from './names.ts';
import { hasAction, nameKey } from './words.ts';

/** A file repeats others if they have this share of its drawings. */
const LEAST_SHARED = 0.8;

/** Such as the one big sheet that a pack has beside its strips. */
const isUnnamed = ({ label, tags }: Located) => tags.length === 0 && !hasAction(label);
const rankOf = (file: Located) => FORMS.indexOf(file.form) + (isUnnamed(file) ? FORMS.length : 0);

/** Returns the paths of the copies among `files`. What the project has is never one, nor is a file chosen by itself. */
export function findCopies(files: readonly Located[], known: readonly Located[]): Set<string> {
  const copies = new Set<string>();
  const isKnown = new Set(known);
  for (const [home, group] of groupedBy([...known, ...files], ({ home }) => home)) {
    const ranks = [...groupedBy(group, rankOf)].sort(([a], [b]) => a - b).map(([, peers]) => peers);
    const namesOf = new Map(
      ranks.flatMap((peers) => {
        const short = shortNames(
          peers.map(({ label }) => label),
          basename(home),
        );
        return peers.map((file, at) => [file, (file.tags.length > 0 ? file.tags : [short[at]]).map(nameKey)] as const);
      }),
    );
    const kept = group.filter((file) => isKnown.has(file));
    for (const peers of ranks) {
      const others = kept.filter((file) => rankOf(file) !== rankOf(peers[0]));
      const drawings = new Set(others.flatMap((file) => file.drawings));
      const names = new Set(others.flatMap((file) => namesOf.get(file) ?? []));
      const labels = new Set(others.map(({ label }) => nameKey(label)));
      const most = others.reduce((count, file) => Math.max(count, file.drawings.length), 0);
      for (const file of peers.filter((it) => !isKnown.has(it))) {
        const isDrawn =
          file.drawings.filter((hash) => drawings.has(hash)).length >= LEAST_SHARED * Math.max(1, file.drawings.length);
        const isNamed = namesOf.get(file)?.every((name) => names.has(name));
        const isAllInOne = isUnnamed(file) && (file.drawings.length > most || labels.has(nameKey(file.label)));
        // A pack's GIFs are often enlarged or on a background, so their names are enough.
        const isCopy = isNamed ? isDrawn || file.form === 'gif' : isDrawn && isAllInOne;
        if (isCopy && file.folder) copies.add(file.path);
        else kept.push(file);
      }
    }
  }
  return copies;
}
