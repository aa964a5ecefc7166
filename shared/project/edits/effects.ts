/** Edits of the effects that markers spawn. */
import { UserError } from '../../base/errors.ts';
import { effectsOn } from '../effects.ts';
import { findById, getById, setsUsing } from '../queries.ts';
import type { Animation, Frame, Marker, Project } from '../schema.ts';
import { isEndless } from '../timing.ts';
import { playOnce } from './animations.ts';
import { listEffects } from './between-sets.ts';

/** Call it after giving an animation markers from elsewhere. Each set that lists it then lists what they spawn too. */
export function adoptEffects(project: Project, move: Animation): void {
  for (const marker of move.frames.flatMap(({ markers }) => markers)) {
    const id = marker.effect?.animation;
    if (id && (id === move.id || !findById(project.animations, id))) delete marker.effect;
  }
  for (const { id } of setsUsing(project, move.id)) listEffects(project, id);
}

/** The point that is on a frame in every facing, if there is only one such. */
function onlyPointOn({ poses }: Frame): string | undefined {
  const names = poses[0].points
    .map(({ name }) => name)
    .filter((name) => poses.every(({ points }) => points.some((point) => point.name === name)));
  return names.length === 1 ? names[0] : undefined;
}

/** Has a marker spawn an animation. An endless one is made to play once, since a game removes an effect when it ends. */
export function setEffect(project: Project, move: Animation, frame: Frame, index: number, effectId: string): void {
  if (effectId === move.id) throw new UserError('An animation cannot be its own effect.');
  const [marker, spawned] = [frame.markers[index], getById(project.animations, effectId)];
  const point = marker.effect ? marker.effect.point : onlyPointOn(frame);
  marker.effect = { animation: effectId, ...(point !== undefined && { point }) };
  if (isEndless(spawned)) playOnce(spawned);
  adoptEffects(project, move);
}

/** Undefined stands for the pivot. */
export function setEffectPoint({ effect }: Marker, point: string | undefined): void {
  if (effect && point !== undefined) effect.point = point;
  else delete effect?.point;
}

export function removeEffect(marker: Marker): void {
  delete marker.effect;
}

export function renameEffectPoints({ frames }: Animation, from: string, to: string): void {
  for (const effect of frames.flatMap(effectsOn)) if (effect.point === from) effect.point = to;
}
