/** Compares files with the current set's art, and puts them on the screen. */

import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { compareNames } from '../../../shared/base/sorting.ts';
import { plural } from '../../../shared/base/wording.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { filesOf, getById, sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet, Source } from '../../../shared/project/schema.ts';
import { artOf } from '../../core/art/art.ts';
import { reviewOf } from '../../core/art/reviews.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { type Entry, showCasting } from './casting.ts';
import { amongSkins, joinsSkin, mayGoWith, roleByLook, type Use } from './guess.ts';
import type { DroppedArt, DroppedFile, Role } from './role.ts';

const usableSourcesOf = (set: AnimationSet) =>
  sourcesOf(editor().project, set).filter((source) => artOf(source)?.images && !reviewOf(source.id));

/** Numbered pictures with the size of one of the set's sheets are sheets too, and not the frames of a sequence. */
function apart(art: DroppedArt, sources: Source[]): DroppedArt[] {
  const isSheet = sources.some(
    ({ slicing, sprites, size }) => slicing && sprites.length > 1 && `${size}` === `${art.size}`,
  );
  if (!isSheet || art.link.sequence.length === 0) return [art];
  return filesOf(art.link).map((path) => ({ link: linkTo(path), size: art.size, files: [path] }));
}

function compare(set: AnimationSet, sources: Source[], dropped: DroppedArt[]): Promise<DroppedFile[]> {
  const { project, generation } = editor();
  const ids = sources.map(({ id }) => id);
  return asJob(`Comparing ${plural(dropped.length, 'file')} with ${set.name}`, async () => {
    const files: DroppedFile[] = [];
    for (const art of dropped) {
      const match = await pixels.matchSheet(updateFor(project), set.id, art.link, ids);
      if (editor().generation !== generation) throw new Cancelled();
      files.push({ ...art, ...match, source: getById(sources, match.sheet.source) });
    }
    return files;
  });
}

/** Throws `Cancelled` if the artist cancels. A file that does not fit starts left out. */
async function cast(set: AnimationSet, roles: readonly Role[], uses: Map<DroppedFile, Use>, offersNewArt: boolean) {
  const drop = [...uses.keys()].sort((a, b) => compareNames(a.link.path, b.link.path));
  const entries: Entry[] = [];
  for (const file of drop) {
    const use = uses.get(file) ?? 'none';
    const offer = await roles.find(({ id }) => id === (use === 'none' ? 'skin' : use))?.offer(set, file, drop);
    entries.push({ file, offer, use: offer?.misfit || offer?.isHeldBack ? 'none' : use });
  }
  const confirmed = await showCasting({ set, roles, entries, offersNewArt });
  if (!confirmed) throw new Cancelled();
  return confirmed;
}

/**
 * Shows the screen if any of a drop looks like a skin, a part or a map of the current set. Returns the paths of the
 * files that must not be imported as new art.
 */
export async function offerRoles(roles: readonly Role[], dropped: DroppedArt[]): Promise<string[]> {
  const set = currentSet();
  const sources = set ? usableSourcesOf(set) : [];
  if (!set || sources.length === 0) return [];
  const all = dropped.flatMap((art) => apart(art, sources));
  const isFresh = ({ link }: DroppedArt) => !roles.some((role) => role.showIfLinked?.(set, link));
  // A normal map that came with art that the set has already is offered by itself.
  const [fresh, linked]: [DroppedArt[], string[]] = [[], []];
  for (const art of all) {
    if (isFresh(art)) fresh.push(art);
    else {
      linked.push(...art.files);
      if (art.normals) all.push(art.normals);
    }
  }

  const claimOn = (art: DroppedArt) => roles.findLast((role) => role.claims?.(set, art))?.id;
  const likely = fresh.filter((art) => mayGoWith(art, sources) || claimOn(art));
  const uses = new Map<DroppedFile, Use>();
  const files = likely.length > 0 ? await compare(set, sources, likely) : [];
  for (const file of files) {
    const look = roleByLook(file);
    const role = roles.some(({ id }) => id === look) ? look : claimOn(file);
    if (role) uses.set(file, role);
  }
  const skins = files.filter((file) => uses.get(file) === 'skin');
  for (const file of files) if (!uses.has(file) && joinsSkin(set, file, skins)) uses.set(file, 'skin');
  if (uses.size === 0) return linked;

  const others = await compare(
    set,
    sources,
    fresh.filter((art) => !likely.includes(art)),
  );
  for (const file of [...files, ...others]) if (!uses.has(file)) uses.set(file, amongSkins(file, skins, sources));
  for (const [{ normals }, use] of [...uses]) {
    const [map] = normals ? await compare(set, sources, [normals]) : [];
    if (map) uses.set(map, use === 'art' || use === 'none' ? use : 'map');
  }
  const entries = await cast(set, roles, uses, true);
  return [...linked, ...entries.flatMap(({ use, file }) => (use === 'art' ? [] : file.files))];
}

/** Shows the screen for files that the artist has chosen for one role in the current set. */
export async function offerAs(role: Role, chosen: DroppedArt[]): Promise<void> {
  const set = currentSet();
  const sources = set ? usableSourcesOf(set) : [];
  if (!set || sources.length === 0)
    throw new UserError(`The set shows no art yet, so a ${role.id} has none to go with.`);
  const all = chosen.flatMap((art) => apart(art, sources));
  const isOwn = ({ link }: DroppedArt) => sources.some(({ path }) => path === link.path);
  if (all.length === 1 && isOwn(all[0]))
    throw new UserError(`${basename(all[0].link.path)} is the set's own art; choose another file.`);
  const fresh = all.filter((art) => !isOwn(art) && !role.showIfLinked?.(set, art.link));
  if (fresh.length === 0) return;
  const files = await compare(set, sources, fresh);
  await cast(set, [role], new Map(files.map((file) => [file, role.id])), false);
}
