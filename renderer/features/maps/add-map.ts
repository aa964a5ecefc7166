/** Gives art a map, from files that the artist chooses or from one of its own layers. */

import { produce } from 'immer';
import { UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { NORMAL_MAP } from '../../../shared/image/map-pixels.ts';
import { artKey } from '../../../shared/import/art-key.ts';
import { linksIn, type MapArt, mapOf } from '../../../shared/import/map-files.ts';
import { setMap } from '../../../shared/project/edits/maps.ts';
import { type MapOwner, mapNamed } from '../../../shared/project/maps.ts';
import { withMap } from '../../../shared/project/other-art.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { LinkedMap, Project } from '../../../shared/project/schema.ts';
import { loadArt } from '../../core/art/art.ts';
import { keepFitted, picturesOf } from '../../core/art/fitted.ts';
import { compareChangedSources, requireReviewed } from '../../core/art/reviews.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { setView } from '../../core/view/view.ts';
import { artFiles, pixels } from '../../core/worker/client.ts';
import { tryMap } from './fitting.ts';

/** Throws a `UserError` if the art cannot be a map of this owner. */
export async function fitAsMap(owner: MapOwner, name: string, art: MapArt): Promise<LinkedMap> {
  const isOwnLayer = art.onlyLayers?.some((layer) => owner.art.onlyLayers?.includes(layer)) ?? true;
  if (art.path === owner.art.path && isOwnLayer)
    throw new UserError('Those are the colours themselves; choose another file, or another layer.');
  await compareChangedSources();
  requireReviewed(owner.source);
  const map = mapOf(name, art);
  await loadArt(withMap(owner.art, map));
  const { misfit, drawings } = await tryMap(owner, map);
  if (misfit) throw new UserError(misfit);
  return { ...map, ...(drawings && { drawings }) };
}

/** A new normal map switches the light on, since nothing else on the stage would show it. */
export function lightNewMap(name: string): void {
  if (name === NORMAL_MAP) setView({ isLit: true });
}

export async function addMap(owner: MapOwner, name: string, art: MapArt): Promise<void> {
  const map = await fitAsMap(owner, name, art);
  const { project } = editor();
  const sourceIn = ({ sources }: Project) => getById(sources, owner.source.id);
  // A layer leaves the colours. Every sprite stays where it is, so only its record of what it holds is renewed.
  const after = sourceIn(produce(project, (draft) => setMap(draft, owner.id, map)));
  const losesLayer = artKey(after) !== artKey(sourceIn(project));
  if (losesLayer) await loadArt(after);
  const pictures = picturesOf(after);
  const contents = losesLayer ? await pixels.describeSprites(after, after.sprites) : [];
  if (sourceIn(editor().project).sprites !== after.sprites)
    throw new UserError('The art has changed meanwhile; try again.');
  edit(mapNamed(owner.art, name) ? 'replace map' : 'add map', (draft) => {
    setMap(draft, owner.id, map);
    for (const [index, content] of contents.entries()) Object.assign(sourceIn(draft).sprites[index], content);
  });
  if (losesLayer) keepFitted(sourceIn(editor().project), pictures);
  lightNewMap(name);
}

export async function chooseMapFiles(owner: MapOwner, name: string): Promise<void> {
  const title = `Choose the ${name} map of ${basename(owner.art.path)}`;
  const paths = await host.pickFiles('art', { title, near: (mapNamed(owner.art, name) ?? owner.art).path });
  if (paths.length === 0) return;
  const links = await linksIn(await host.surveyArt({ paths }), false, artFiles);
  if (links.length !== 1) throw new UserError('A map is one file, or one numbered sequence; choose only that.');
  await addMap(owner, name, links[0]);
}
