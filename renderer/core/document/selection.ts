/** What the artist is working on. It refers to the document by id, and is repaired whenever that changes. */

import { shallow } from 'zustand/shallow';
import { nearestOf } from '../../../shared/project/facings.ts';
import { isSameLane, type Lane, lanesOf, poseHas } from '../../../shared/project/lanes.ts';
import { findById, posesOf, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import type { Facing } from '../../../shared/runtime/index.ts';

export interface Selection {
  setId?: string;
  /** The skin of that set that is on show, if any. */
  skinId?: string;
  /** The slot of that set that was last chosen, and its part if a part was chosen. Neither says what is worn. */
  slotId?: string;
  partId?: string;
  /** The animation on the stage and the timeline. */
  animationId?: string;
  /** The current animation, and any others whose options are being edited with it. */
  animationIds: string[];
  /** The current animation's entry in the set, if it has one. */
  entryId?: string;
  /** Frames of the current animation. A range selection starts from the first. */
  frameIds: string[];
  /** The facing shown on the stage. It is kept while an animation without facings is selected. */
  facing?: Facing;
  /** The selected lane of the current animation, or one of its boxes. */
  lane?: Lane;
  /** The name of the selected marker, on the one selected frame. A marker and a lane are never both selected. */
  marker?: string;
  sourceId?: string;
  /** The sprites picked on the sheet, in the order of picking. */
  spriteIds: string[];
}

export const NO_SELECTION: Selection = { animationIds: [], frameIds: [], spriteIds: [] };

/** The whole lane stands in for a box that no frame has. */
function laneIn(animation: Animation, wanted: Lane): Lane | undefined {
  const lane = lanesOf(animation).find((other) => isSameLane(other, wanted));
  if (lane?.kind !== 'box' || wanted.index === undefined) return lane;
  const box = { ...lane, index: wanted.index };
  return posesOf(animation).some((pose) => poseHas(pose, box)) ? box : lane;
}

/** Applies `changes` and drops what `project` lacks. Unchanged fields keep their identity, so they cause no redraw. */
export function updateSelection(project: Project, old: Selection, changes: Partial<Selection> = {}): Selection {
  const wanted = { ...old, ...changes };
  const set = findById(project.sets, wanted.setId) ?? project.sets[0];
  const animation =
    findById(project.animations, wanted.animationId) ??
    findById(project.animations, set?.entries[0]?.animation) ??
    project.animations[0];
  const isNewAnimation = animation?.id !== old.animationId;
  const entries = set?.entries.filter((entry) => entry.animation === animation?.id) ?? [];

  const others = (isNewAnimation ? (changes.animationIds ?? []) : wanted.animationIds).filter((id) =>
    findById(project.animations, id),
  );
  const animationIds = !animation ? [] : others.includes(animation.id) ? others : [animation.id];

  // Frame ids are unique only within their animation.
  const frames = animation?.frames ?? [];
  const existing = new Set(frames.map((frame) => frame.id));
  const keptFrames = (isNewAnimation ? (changes.frameIds ?? []) : wanted.frameIds).filter((id) => existing.has(id));
  const opening = frames.at(animation?.order === 'reverse' ? -1 : 0);
  const frameIds = keptFrames.length > 0 || !opening ? keptFrames : [opening.id];

  const choosesOther = isNewAnimation || 'frameIds' in changes || 'lane' in changes;
  const markers = frameIds.length === 1 ? findById(frames, frameIds[0])?.markers : undefined;
  const marker = markers?.find(({ name }) => name === (choosesOther ? changes : wanted).marker)?.name;
  const lane = animation && wanted.lane && laneIn(animation, wanted.lane);

  const sprites = spritesById(project);
  const sheetOfAnimation = sprites.get(frames[0]?.poses[0].sprite ?? '')?.source;
  const source =
    (isNewAnimation && !changes.sourceId ? sheetOfAnimation : undefined) ??
    findById(project.sources, wanted.sourceId) ??
    project.sources[0];
  const spriteIds = wanted.spriteIds.filter((id) => source && sprites.get(id)?.source === source);

  const { slotId, partId } = set?.id === old.setId ? wanted : changes;
  const slot = set?.slots.find(({ parts }) => findById(parts, partId)) ?? findById(set?.slots ?? [], slotId);

  const reuse = <Value>(before: Value, after: Value) => (shallow(before, after) ? before : after);
  return reuse(old, {
    setId: set?.id,
    skinId: findById(set?.skins ?? [], set?.id === old.setId ? wanted.skinId : changes.skinId)?.id,
    slotId: slot?.id,
    partId: findById(slot?.parts ?? [], partId)?.id,
    animationId: animation?.id,
    animationIds: reuse(old.animationIds, animationIds),
    entryId: (findById(entries, wanted.entryId) ?? entries[0])?.id,
    frameIds: reuse(old.frameIds, frameIds),
    facing: nearestOf(animation?.facings ?? [], wanted.facing)?.name ?? wanted.facing,
    lane: marker === undefined ? lane && reuse(old.lane, lane) : undefined,
    marker,
    sourceId: source?.id,
    spriteIds: reuse(old.spriteIds, spriteIds),
  });
}

/** The ids from `from` to `to` in `order`, starting with `from`, whichever way round they are. */
export function rangeOf(order: readonly string[], from: string | undefined, to: string): string[] {
  const end = order.indexOf(to);
  const start = from !== undefined && order.includes(from) ? order.indexOf(from) : end;
  return start <= end ? order.slice(start, end + 1) : order.slice(end, start + 1).reverse();
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}
