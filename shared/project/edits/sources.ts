import { basename } from 'pathe';
import { idMaker } from '../names.ts';
import { getById, spriteIdsIn } from '../queries.ts';
import type { Project } from '../schema.ts';
import { UserError } from '../user-error.ts';
import { removeWhere } from './lists.ts';

/** Links an art file, with no sprites yet. A file that is linked already keeps its source. Returns the source's id. */
export function addSource(project: Project, path: string, size: [number, number]): string {
  const linked = project.sources.find((source) => source.path === path);
  if (linked) return linked.id;
  const id = idMaker('src', project.sources)();
  project.sources.push({ id, path, sequence: [], layers: [], size, sprites: [] });
  return id;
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
  for (const imported of project.animations.flatMap((animation) => [animation, ...animation.frames])) {
    if (imported.origin?.source === sourceId) delete imported.origin;
  }
  for (const skin of project.sets.flatMap((set) => set.skins)) {
    removeWhere(skin.sheets, (sheet) => sheet.source === sourceId);
  }
}
