/** What the screen for dropped art offers as maps. */

import { UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { NORMAL_MAP } from '../../../shared/image/map-pixels.ts';
import { nameOfSource } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { checkedMapName, mapNameIn, namesakeOwners } from '../../../shared/import/map-files.ts';
import { setMap } from '../../../shared/project/edits/maps.ts';
import { type MapOwner, mapNamed, mapOwner, mapOwners, mapsIn } from '../../../shared/project/maps.ts';
import { filesOf, sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet, LinkedMap } from '../../../shared/project/schema.ts';
import { editor } from '../../core/document/editor.ts';
import { explain, notify } from '../../ui/notices.ts';
import type { DroppedFile, Offer, Role } from '../drop-roles/index.ts';
import { fitAsMap, lightNewMap } from './add-map.ts';

interface MapOffer extends Offer {
  map?: LinkedMap;
  /** The file of its colours, which the same drop may be adding. */
  colors: string;
}

const ownersIn = (set: AnimationSet, project = editor().project) =>
  mapOwners({ sources: sourcesOf(project, set), sets: [set] });

const nameInFile = (link: ArtLink) => mapNameIn(nameOfSource(link));

/** The art that a file is named after, in the set or in the drop. Failing that, it is the source that it is most like. */
function ownerFor(set: AnimationSet, file: DroppedFile, drop: readonly DroppedFile[]): MapOwner {
  const arriving = drop.filter((other) => other !== file && !other.looksLikeNormals && !nameInFile(other.link));
  const owners = [...ownersIn(set), ...arriving.map(({ source, sheet }) => mapOwner(source, sheet))];
  return namesakeOwners(file.link, owners)[0] ?? mapOwner(file.source);
}

export const MAP_ROLE: Role<MapOffer> = {
  id: 'map',
  // A part's own cells make its map another size than the set's sheets.
  claims: (set, { link }) =>
    nameInFile(link) !== undefined && namesakeOwners(link, ownersIn(set)).some(({ sheet }) => sheet?.cells),
  showIfLinked(set, { path }) {
    const found = mapsIn(ownersIn(set)).find(([{ art }, map]) => art.path !== path && filesOf(map).includes(path));
    if (found) notify(`${basename(path)} is the ${found[1].name} map of ${basename(found[0].art.path)} already.`);
    return found !== undefined;
  },
  async offer(set, file, drop) {
    const name = nameInFile(file.link) ?? (file.looksLikeNormals ? NORMAL_MAP : 'mask');
    const owner = ownerFor(set, file, drop);
    const colors = owner.art.path;
    const replaced = mapNamed(owner.art, name);
    const note = `For ${basename(colors)}${replaced ? `, in place of ${basename(replaced.path)}` : ''}.`;
    return fitAsMap(owner, name, file.link).then(
      // The cells of art that is still to be added are not settled, so its map's drawings are recorded later.
      (map) => ({ name, note, colors, map: owner.sheet && !owner.id.setId ? { ...map, drawings: undefined } : map }),
      (error) => ({ name, colors, misfit: explain(error) }),
    );
  },
  add(set, offers, project) {
    const taken = new Map<string, LinkedMap>();
    for (const { map, colors, name: typed } of offers) {
      if (!map) continue;
      const [name, file] = [checkedMapName(typed), basename(map.path)];
      const owner = ownersIn(set, project).find(({ art }) => art.path === colors);
      if (!owner) throw new UserError(`${file} goes with ${basename(colors)}; add that too, or leave both out.`);
      const rival = taken.get(`${name}\n${colors}`);
      if (rival) {
        throw new UserError(
          `${basename(rival.path)} and ${file} would both be the ${name} map of ${basename(colors)}; rename one, or leave it out.`,
        );
      }
      taken.set(`${name}\n${colors}`, map);
      setMap(project, owner.id, { ...map, name });
      lightNewMap(name);
    }
  },
};
