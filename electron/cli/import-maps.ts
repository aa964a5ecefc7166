/** `flipbake import --map`: gives the imported art its maps. */

import { fitMap, rememberMaps } from '../../shared/bake/art/load-maps.ts';
import type { LoadImages } from '../../shared/bake/art/set-sprites.ts';
import { UserError } from '../../shared/base/errors.ts';
import { basename } from '../../shared/base/path.ts';
import { listed, quoted } from '../../shared/base/wording.ts';
import type { FoundFile } from '../../shared/import/batch.ts';
import type { ArtFiles } from '../../shared/import/formats/art.ts';
import { type ArtLink, loadSource } from '../../shared/import/load-source.ts';
import { checkedMapName, layerNamedFor, linksIn, mapOf, namesakeOwners } from '../../shared/import/map-files.ts';
import { setMap } from '../../shared/project/edits/maps.ts';
import { type MapOwner, mapNamed, mapOwners } from '../../shared/project/maps.ts';
import type { LinkedMap, Project } from '../../shared/project/schema.ts';
import { describeSpritesAnew } from '../../shared/slice/sprites/apply-slicing.ts';
import { surveyArt } from '../disk/art/art-files.ts';
import { absolutePath } from '../disk/files.ts';
import type { NamedFile } from './option-values.ts';

interface MapFlag {
  name: string;
  found: FoundFile[];
}

export async function surveyMaps(flags: NamedFile[]): Promise<MapFlag[]> {
  const maps: MapFlag[] = [];
  for (const { name, file } of flags)
    maps.push({ name: checkedMapName(name), found: await surveyArt([absolutePath(file)]) });
  return maps;
}

/** The art that a file is named after, or else the only source that it could be for. */
async function ownerFor(project: Project, name: string, link: ArtLink, load: LoadImages): Promise<MapOwner> {
  const owners = mapOwners(project);
  const named = namesakeOwners(link, owners);
  // Skins and parts that are made of one file's layers all have its name.
  const narrowed = named.length > 0 ? named : owners;
  const likely = narrowed.some(({ sheet }) => !sheet) ? narrowed.filter(({ sheet }) => !sheet) : narrowed;
  const fitting: MapOwner[] = [];
  for (const owner of likely) if (!(await fitMap(owner, mapOf(name, link), load)).misfit) fitting.push(owner);
  if (fitting.length <= 1) return fitting[0] ?? likely[0];
  const files = listed(fitting.map(({ art }) => basename(art.path)));
  throw new UserError(`${basename(link.path)} could be a map of any of ${files}; start its name with that of one.`);
}

async function layerMap({ art }: MapOwner, name: string, disk: ArtFiles): Promise<LinkedMap> {
  const { layers = [] } = await loadSource(disk, art);
  const layer = layerNamedFor(name, layers);
  if (layer) return { name, path: art.path, sequence: [], onlyLayers: [layer.path] };
  const others = layers.length > 0 ? `, only ${listed(layers.map(({ path }) => quoted(path)))}` : '';
  throw new UserError(
    `${basename(art.path)} has no layer named ${quoted(name)}${others}; name one so, or give the map in a file of its own.`,
  );
}

/** Returns the files that it has linked. Throws a `UserError` if a map does not fit. */
export async function importMaps(project: Project, flags: MapFlag[], disk: ArtFiles): Promise<string[]> {
  const files: string[] = [];
  const load: LoadImages = async (source) => (await loadSource(disk, source)).images;
  await rememberMaps(project, load); // those that the import found by itself
  const areSheets = project.sources.every(({ sequence }) => sequence.length === 0);
  for (const { name, found } of flags) {
    const links = await linksIn(found, areSheets, disk);
    if (links.length === 0) throw new UserError(`There is no art for the map ${quoted(name)}; give a picture.`);
    for (const link of links) {
      const own = mapOwners(project).find(({ art }) => art.path === link.path);
      const owner = own ?? (await ownerFor(project, name, link, load));
      const map = own ? await layerMap(own, name, disk) : mapOf(name, link);
      const rival = mapNamed(owner.art, name);
      if (rival) {
        throw new UserError(
          `${basename(rival.path)} and ${basename(map.path)} would both be the map ${quoted(name)} of ${basename(owner.art.path)}; name each after its own colours.`,
        );
      }
      const { misfit, drawings } = await fitMap(owner, map, load);
      if (misfit) throw new UserError(misfit);
      setMap(project, owner.id, { ...map, drawings });
      files.push(...(await loadSource(disk, link)).files);
      if (own && !own.sheet) describeSpritesAnew(own.source, await load(own.source));
    }
  }
  return files;
}
