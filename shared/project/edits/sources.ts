import { UserError } from '../../base/errors.ts';
import { basename } from '../../base/path.ts';
import { newId } from '../ids.ts';
import { sheetsOf } from '../other-art.ts';
import { getById, pivotOf, posesOf, spriteIdsIn, spritesById } from '../queries.ts';
import { redirectReferences, referencesIn, removeReferences } from '../references.ts';
import type { Animation, Project, Source, Sprite } from '../schema.ts';
import { type LinkedFiles, leaveOut } from '../sequences.ts';
import { deleteAnimations } from './animations.ts';
import { copyOf, removeWhere } from './lists.ts';
import { movePartSheets } from './part-sheets.ts';
import { removeSkinSheet } from './skins.ts';

/** Links art, with no sprites yet. A file that is linked already keeps its source. Returns the source's id. */
export function addSource(
  project: Project,
  { path, sequence, leftOut, key, layersAs }: LinkedFiles & Pick<Source, 'key' | 'layersAs'>,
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
    ...(layersAs && { layersAs }),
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
  // Layers of the source's own file move with it.
  const sheets = project.sets.flatMap(sheetsOf).filter((sheet) => sheet.source === sourceId);
  for (const link of [...sheets, ...[source, ...sheets].flatMap(({ maps = [] }) => maps)]) {
    if (link.path === source.path && link.sequence.length + sequence.length === 0) link.path = path;
  }
  Object.assign(source, { path, sequence }, leftOut && { leftOut });
  if (leftOut?.length === 0) delete source.leftOut;
}

/** Shows or hides a layer. Only a choice that differs from the file is saved, so the other layers follow the file. */
export function showLayer(
  source: Pick<Source, 'layers'>,
  path: string,
  visible: boolean,
  visibleInFile: boolean,
): void {
  removeWhere(source.layers, (choice) => choice.path === path);
  if (visible !== visibleInFile) source.layers.push({ path, visible });
}

/**
 * Removes the source `otherId`, which links the same art as `sourceId`. Its frames show the equal sprites of that one.
 * A sprite that has no equal, in its cut or its pivot, is kept as a retired one.
 */
export function absorbSource(project: Project, sourceId: string, otherId: string): void {
  const [source, other] = [sourceId, otherId].map((id) => getById(project.sources, id));
  const keyOf = (it: Sprite) => [it.image, it.x, it.y, it.width, it.height, pivotOf(it)].join();
  const kept = new Map(source.sprites.map((sprite) => [keyOf(sprite), sprite.id]));
  const twins = other.sprites.flatMap((sprite): [string, string][] => {
    const twin = kept.get(keyOf(sprite));
    return twin ? [[sprite.id, twin]] : [];
  });
  movePartSheets(project, otherId, sourceId, new Map(twins));
  const leaving = new Map(other.sprites.splice(0).map((sprite) => [sprite.id, sprite]));
  const changes = new Map<string, string>();
  for (const { id, isWeak } of referencesIn(project, 'sprite')) {
    const sprite = !isWeak && leaving.get(id);
    if (!sprite) continue;
    const equal = kept.get(keyOf(sprite));
    if (equal) changes.set(id, equal);
    else source.sprites.push({ ...copyOf(sprite), retired: true });
    kept.set(keyOf(sprite), equal ?? id);
  }
  redirectReferences(project, 'sprite', changes);
  removeSource(project, otherId);
}

/** The animations that show only this source, and those that show others too. */
export function usesOf(
  { animations }: Project,
  { sprites }: Pick<Source, 'sprites'>,
): Record<'whole' | 'partial', Animation[]> {
  const own = new Set(sprites.map(({ id }) => id));
  const uses = { whole: [] as Animation[], partial: [] as Animation[] };
  for (const animation of animations) {
    const shown = [...spriteIdsIn([animation])];
    if (shown.some((id) => own.has(id))) uses[shown.every((id) => own.has(id)) ? 'whole' : 'partial'].push(animation);
  }
  return uses;
}

/** Deletes the animations that show only this source. In the others, its frames become empty and keep their data. */
export function removeUsesOf(project: Project, sourceId: string): void {
  const source = getById(project.sources, sourceId);
  const { whole, partial } = usesOf(project, source);
  deleteAnimations(
    project,
    whole.map(({ id }) => id),
  );
  const pivots = new Map(source.sprites.map((sprite) => [sprite.id, pivotOf(sprite)]));
  for (const pose of partial.flatMap(posesOf)) {
    const pivot = pivots.get(pose.sprite ?? '');
    if (!pivot) continue;
    // An empty frame's pivot is at 0, 0.
    for (const shape of [...pose.boxes, ...pose.points]) [shape.x, shape.y] = [shape.x - pivot[0], shape.y - pivot[1]];
    delete pose.sprite;
  }
}

/** Removes the references to sprites that have been deleted. */
export function forgetMissingSprites(project: Project): void {
  const sprites = spritesById(project);
  removeReferences(project, 'sprite', (id) => !sprites.has(id));
}

/** Unlinks a source that no animation shows. */
export function removeSource(project: Project, sourceId: string): void {
  const source = getById(project.sources, sourceId);
  const users = Object.values(usesOf(project, source)).flat();
  if (users.length > 0) {
    const names = users.map((animation) => `"${animation.name}"`).join(', ');
    throw new UserError(`${basename(source.path)} is shown by ${names}. Delete those frames or animations first.`);
  }
  removeWhere(project.sources, (other) => other.id === sourceId);
  for (const set of project.sets) {
    for (const skinId of set.skins.map(({ id }) => id)) removeSkinSheet(set, skinId, sourceId);
  }
  removeReferences(project, 'source', (id) => id === sourceId);
  forgetMissingSprites(project);
}
