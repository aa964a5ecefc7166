/** Questions about effects: the animations that markers spawn. */
import { animationsOf } from './queries.ts';
import type { Animation, AnimationSet, Frame, Marker, Project } from './schema.ts';

export type MarkerEffect = NonNullable<Marker['effect']>;

export const effectsOn = ({ markers }: Frame): MarkerEffect[] => markers.flatMap(({ effect }) => effect ?? []);

/** The ids of the animations that these spawn. */
export function effectIdsIn(animations: readonly Animation[]): Set<string> {
  const ids = new Set<string>();
  for (const { frames } of animations) {
    for (const { markers } of frames) for (const { effect } of markers) if (effect) ids.add(effect.animation);
  }
  return ids;
}

/** The ids of the animations that a set spawns but does not list. */
export function unlistedEffectIds(project: Pick<Project, 'animations'>, set: Pick<AnimationSet, 'entries'>): string[] {
  const isListed = (id: string) => set.entries.some(({ animation }) => animation === id);
  return [...effectIdsIn(animationsOf(project, set))].filter((id) => !isListed(id));
}
