import { hashPartDrawings } from '../../../shared/bake/art/part-order.ts';
import { hashDrawings } from '../../../shared/bake/art/skin-order.ts';
import type { Image } from '../../../shared/image/image.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { addAnimation, setAnimationOption } from '../../../shared/project/edits/animations.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { addSet, createProject, setNextEntry } from '../../../shared/project/edits/sets.ts';
import { addSkin } from '../../../shared/project/edits/skins.ts';
import { addPart, slotNamed } from '../../../shared/project/edits/slots.ts';
import { linkSound } from '../../../shared/project/edits/sounds.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { getById, partsOf } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project } from '../../../shared/project/schema.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { CELL } from './canvas.ts';
import { withCountedIds } from './counted-ids.ts';
import { PARTS } from './parts.ts';
import { ACTIONS } from './sheet.ts';
import { SPARK_CELL, SPARK_MS } from './spark.ts';

/** Between the knight's feet, on the ground. */
const PIVOT = [28, 60] as const;

/** These play once and return to the first action. */
const ONE_SHOTS = ['attack', 'jump'];

interface Drawn {
  image: Image;
  path: string;
}

/** Links a sheet of square cells, and gives every sprite the same pivot. */
function addSheet(project: Project, { image, path }: Drawn, cell: number, pivot: readonly [number, number]) {
  const sliced = sliceSheet(image, { by: 'size', width: cell, height: cell, margin: [0, 0], spacing: [0, 0] });
  const source = getById(project.sources, addSource(project, linkTo(path), sliced.size));
  applySlicing(project, source.id, sliced);
  for (const sprite of source.sprites) sprite.pivot = [...pivot];
  return source;
}

interface MoveFiles {
  spark: Drawn;
  soundPath: string;
}

/** The attack lunges 12 px, sounds and sparks as it swings, and can be cancelled while the knight recovers. */
function makeMove(project: Project, set: AnimationSet, { frames }: Animation, { spark, soundPath }: MoveFiles): void {
  const sprites = addSheet(project, spark, SPARK_CELL, [SPARK_CELL / 2, SPARK_CELL / 2]).sprites.map(({ id }) => id);
  const effect = getById(project.animations, addAnimation(project, set.id, { name: 'spark', sprites }));
  setAnimationOption(effect, 'repeat', 1);
  for (const frame of effect.frames) frame.duration = SPARK_MS;

  const [, , swing, followThrough] = frames;
  swing.poses[0].motion = [8, 0];
  followThrough.poses[0].motion = [4, 0];
  swing.poses[0].points.push({ name: 'tip', x: 62, y: 43, angle: 0 });
  swing.markers[0].sound = linkSound(project, soundPath);
  swing.markers[0].effect = { animation: effect.id, point: 'tip' };
  for (const frame of frames.slice(-2)) frame.windows = [{ name: 'cancel' }];
}

/** The sample project, made with the same edits that the editor uses. `parts` has a sheet for each of `PARTS`. */
export function knightProject(sheet: Drawn, skin: Drawn, parts: Drawn[], move: MoveFiles): Project {
  const project = createProject();
  const set = getById(project.sets, addSet(project, 'knight'));
  const source = addSheet(project, sheet, CELL, PIVOT);

  groupIntoLines(source.sprites, 'row').forEach((row, index) => {
    const { name, frames } = ACTIONS[index];
    const sprites = row.map((sprite) => sprite.id);
    const animation = getById(project.animations, addAnimation(project, set.id, { name, sprites }));
    animation.frames.forEach((frame, at) => {
      const { duration, marker, body, hit, hand } = frames[at];
      frame.duration = duration;
      if (marker) frame.markers.push({ name: marker });
      const [pose] = frame.poses;
      pose.boxes.push({ name: 'hurt', ...body, values: [] });
      if (hit) pose.boxes.push({ name: 'hit', ...hit, values: [{ name: 'damage', value: 12 }] });
      pose.points.push({ name: 'hand', ...hand, angle: 0 });
    });
    setWays(animation, 2);
    if (ONE_SHOTS.includes(name)) {
      setAnimationOption(animation, 'repeat', 1);
      setNextEntry(set, set.entries[index].id, set.entries[0].id);
    }
  });
  makeMove(project, set, project.animations[ACTIONS.findIndex(({ name }) => name === 'attack')], move);
  addSkin(set, 'gold', { source: source.id, path: skin.path, sequence: [] });
  for (const [index, { slot: slotName, behind, name }] of PARTS.entries()) {
    // The slots start empty, so that a game which never calls `wear` shows the plain knight.
    const slot = Object.assign(slotNamed(set, slotName), { behind, initial: null });
    addPart(slot, name, { sheets: [{ source: source.id, path: parts[index].path, sequence: [] }] });
  }
  const counted = withCountedIds(project);
  counted.sets[0].skins[0].sheets[0].drawings = hashDrawings([skin.image], counted.sources[0].sprites);
  for (const [
    index,
    {
      sheets: [own],
    },
  ] of partsOf(counted.sets[0]).entries()) {
    own.drawings = hashPartDrawings(counted.sources[0], { sheet: own, images: [parts[index].image] });
  }
  return counted;
}
