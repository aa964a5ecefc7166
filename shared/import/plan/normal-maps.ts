/** Finds the normal maps in a drop, as `run_n.png` beside `run.png`, which would otherwise become purple animations. */

import { NORMAL_MAP } from '../../image/map-pixels.ts';
import { looksLikeNormals } from '../../image/normals.ts';
import { nameOfSource } from '../batch.ts';
import { mapNameIn, namesakesAmong } from '../map-files.ts';
import type { DropReader } from './drop-reader.ts';
import type { Study } from './study.ts';

const layoutOf = ({ size, animated }: Study) => `${size} ${animated?.frames.length ?? 1}`;

/** By the study of their colours. A name is not enough, since `walk_n.png` may face north. */
export async function findNormalMaps(studies: readonly Study[], reader: DropReader): Promise<Map<Study, Study>> {
  const maps: Study[] = [];
  for (const study of studies.filter(({ link }) => mapNameIn(nameOfSource(link)) === NORMAL_MAP)) {
    const { link } = study;
    const look = async () => (await reader.read(link)).images.some(looksLikeNormals);
    if (await reader.once(['normals', link.path], look)) maps.push(study);
  }
  const arts = studies.filter((study) => !maps.includes(study));
  const found = new Map<Study, Study>();
  for (const map of maps) {
    const named = namesakesAmong(map.link, arts, ({ link }) => link);
    const colors = named.find((study) => layoutOf(study) === layoutOf(map) && !found.has(study));
    if (colors) found.set(colors, map);
  }
  return found;
}
