/** Puts the new sources of one set in register with each other, and with those that the set has. */

import { areaOf } from '../../base/geometry.ts';
import { type Drawings, registerCharacter } from '../../slice/register/register.ts';
import type { Standing } from '../../slice/register/standing.ts';
import { withColorKey } from '../keyed-art.ts';
import type { ArtLink } from '../load-source.ts';
import { type DropReader, MOST_PIXELS, skipUnlessCancelled } from './drop-reader.ts';
import type { Member } from './members.ts';
import type { PlannedSource } from './plan.ts';
import { hasAction, restingName } from './words.ts';

type Unread = Omit<Drawings, 'images'> & { link: ArtLink };

/** Sets the `pivots` of the members' sources. `inSet` is what their set has already. `sources` are by path. */
export async function placePivots(
  members: readonly Member[],
  inSet: readonly Standing[],
  sources: ReadonlyMap<string, PlannedSource>,
  reader: DropReader,
): Promise<void> {
  const sourceAt = (path: string) => sources.get(path) as PlannedSource;
  const place = async (added: Unread[], standing: Unread[]) => {
    const question = [
      'pivots',
      added.map(({ link, animations }) => [link, animations]),
      standing.map(({ link, pivots }) => [link.path, pivots]),
    ];
    const found = await reader.once(question, async () =>
      registerCharacter(await read(added, reader), await read(standing, reader)),
    );
    for (const [at, { link }] of added.entries()) sourceAt(link.path).pivots = found[at];
    return added.map((drawings, at) => ({ ...drawings, pivots: found[at] }));
  };
  const unread = (member: Member) => newDrawings(member, sourceAt(member.path));

  // A whole sheet that names no action is a character of its own, whichever set it is in.
  const isApart = ({ label, isLines, sharesSheet }: Member) => sharesSheet || (isLines && !hasAction(label));
  for (const member of members.filter(isApart)) await place([unread(member)], []);
  let [standing = []] = batchesOf(inSet.map((drawings) => ({ ...drawings, link: drawings.source })));
  for (const batch of batchesOf(members.filter((member) => !isApart(member)).map(unread))) {
    const [guide] = await place(batch, standing);
    if (standing.length === 0) standing = [guide];
  }
}

function newDrawings(
  { label, drafts, isLines, sharesSheet }: Member,
  { link, cutouts, pivots }: PlannedSource,
): Unread {
  const animations = drafts.map(({ tag, tracks }) => ({
    name: isLines ? undefined : tag,
    frames: tracks.flatMap((track) => track.cutouts.flatMap((index) => index ?? [])),
  }));
  return {
    link,
    name: label,
    cutouts,
    slicing: link.slicing,
    pivots,
    animations: sharesSheet ? undefined : animations,
  };
}

/** Only so much art is in memory at once. The character at rest is the best guide, so it leads the first batch. */
function batchesOf(all: Unread[]): Unread[][] {
  const resting = restingName(all.map(({ name }) => name));
  const batches: Unread[][] = [];
  let room = 0;
  for (const drawings of all.toSorted((a, b) => Number(b.name === resting) - Number(a.name === resting))) {
    if (room <= 0) {
      batches.push([]);
      room = MOST_PIXELS;
    }
    room -= drawings.cutouts.reduce((sum, cutout) => sum + areaOf(cutout), 0);
    batches[batches.length - 1].push(drawings);
  }
  return batches;
}

/** Art that cannot be read has no images, and so guides nothing. */
async function read(all: Unread[], reader: DropReader): Promise<Drawings[]> {
  const drawings: Drawings[] = [];
  for (const each of all) {
    const art = await reader.read(each.link).catch(skipUnlessCancelled);
    drawings.push({ ...each, images: art ? withColorKey(art, each.link).images : [] });
  }
  return drawings;
}
