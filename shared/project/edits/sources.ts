import { UserError } from '../../base/errors.ts';
import { basename } from '../../base/path.ts';
import { newId } from '../ids.ts';
import { getById, spriteIdsIn } from '../queries.ts';
import type { Project, Source } from '../schema.ts';
import { type LinkedFiles, leaveOut } from '../sequences.ts';
import { removeWhere } from './lists.ts';
import { detachMissingSprites } from './playtest.ts';
import { removeSkinSheet } from './skins.ts';

/** Links art, with no sprites yet. A file that is linked already keeps its source. Returns the source's id. */
export function addSource(
  project: Project,
  { path, sequence, leftOut, key }: LinkedFiles & Pick<Source, 'key'>,
  size: [number, number],
): string {
  const linked = project.sources.find((source) => source.path === path);
  if (linked) return linked.id;
  const id = newId();
  for (const other of project.sources) leaveOut(other, [path, ...sequence]);
  project.sources.push({
    id,
    path,
    sequence,
    ...(leftOut && { leftOut }),
    layers: [],
    size,
    ...(key && { key }),
    sprites: [],
  });
  return id;
}

/** Points a source at other files: the same art in a new place, or a sequence with other frames. */
export function relinkSource(project: Project, sourceId: string, { path, sequence, leftOut }: LinkedFiles): void {
  const source = getById(project.sources, sourceId);
  if (project.sources.some((other) => other !== source && other.path === path)) {
    throw new UserError(`${basename(path)} is already another sheet of this project; choose a different file.`);
  }
  Object.assign(source, { path, sequence }, leftOut && { leftOut });
}

/** Shows or hides a layer. Only a choice that differs from the file is saved, so the other layers follow the file. */
export function showLayer(source: Source, path: string, visible: boolean, visibleInFile: boolean): void {
  removeWhere(source.layers, (choice) => choice.path === path);
  if (visible !== visibleInFile) source.layers.push({ path, visible });
}

/** Unlinks a source that no animation shows. */
export function removeSource(project: Project, sourceId: string): void {
  const source = getById(project.sources, sourceId);
  const users = project.animations.filter((animation) => {
    const shown = spriteIdsIn([animation]);
    return source.sprites.some((sprite) => shown.has(sprite.id));
  });
  if (users.length > 0) {
    const names = users.map((animation) => `"${animation.name}"`).join(', ');
    throw new UserError(`${basename(source.path)} is shown by ${names}. Delete those frames or animations first.`);
  }
  removeWhere(project.sources, (other) => other.id === sourceId);
  detachMissingSprites(project);
  for (const imported of project.animations.flatMap((animation) => [animation, ...animation.frames])) {
    if (imported.origin?.source === sourceId) delete imported.origin;
  }
  for (const set of project.sets) {
    for (const skinId of set.skins.map(({ id }) => id)) removeSkinSheet(set, skinId, sourceId);
  }
}
