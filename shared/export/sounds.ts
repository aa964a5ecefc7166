/** The copies of sounds that go beside an exported set. */

import { type ClaimStem, stemClaimer } from '../bake/file-names.ts';
import { type ReadSound, readSounds } from '../bake/sounds.ts';
import { extname } from '../base/path.ts';
import { stemOf } from '../project/paths.ts';
import type { Project } from '../project/schema.ts';
import type { ChosenSet } from './flatten/flat-set.ts';
import type { SoundCopy } from './writers/common/job.ts';

/** By each sound's id. A set has copies of its own, so that exporting another never removes them. */
export async function copySounds(project: Project, chosen: ChosenSet, read: ReadSound, claimStem: ClaimStem) {
  const played = { ...chosen.set, name: chosen.stem, entries: chosen.sequences.map(({ entry }) => entry) };
  const files = await readSounds({ ...project, sets: [played] }, read);
  const claimLabel = stemClaimer();
  const [byId, byPath] = [new Map<string, SoundCopy>(), new Map<string, SoundCopy>()];
  for (const { id, path } of project.sounds) {
    const file = files.get(id);
    if (!file) continue;
    const copy = byPath.get(path) ?? {
      name: claimStem(stemOf(file.name)) + extname(file.name),
      label: claimLabel(stemOf(path)),
      bytes: file.bytes,
    };
    byPath.set(path, copy);
    byId.set(id, copy);
  }
  return byId;
}
