/** The nodes of a Godot scene that announce its markers and play their sounds, and the calls that tell them to. */

import type { Point } from '../../../base/geometry.ts';
import { quoted } from '../../../base/wording.ts';
import type { Effect } from '../../../runtime/index.ts';
import type { FlatFrame } from '../../flatten/flat-set.ts';
import { type Job, LOST_DATA_PREFIX } from '../common/job.ts';
import { allowedNames, NOT_IN_NODES } from './scene-names.ts';
import { grouped, radians, type SceneNode } from './scene-nodes.ts';
import type { Call } from './scene-tracks.ts';
import { array, dictionary, numbers, type Resources, string, stringName, variant } from './text.ts';

/** Only a script can declare a signal. This one is saved inside the scene, and never holds an artist's text. */
export const MARKERS_SCRIPT = `extends Node

## Emitted when a marked frame starts. The payload is null if the marker has none.
signal reached(marker: StringName, payload: Variant)
## Emitted when a marker spawns one of this scene's animations, at a place relative to its root.
signal spawned(animation: StringName, place: Transform2D)


func reach(markers: Array) -> void:
	for marker: Dictionary in markers:
		reached.emit(marker["name"], marker.get("payload"))
		if marker.has("effect"):
			spawned.emit(marker["effect"], marker["place"])
`;

/** How many times a sound can overlap itself. */
const VOICES = 8;

function placeOf({ x, y, angle, flipX }: Effect, pivot: Point): string {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of(radians(angle)).toFixed(9)));
  const across = flipX ? -1 : 1;
  return numbers('Transform2D', [across * cos, across * sin, -sin, cos, x - pivot.x, y - pivot.y]);
}

/** `animationNamed` gives the scene's name for an animation of the set, if it was exported. */
export function eventNodes(
  { flatSet, sounds, notices }: Job,
  resources: Resources,
  animationNamed: (animation: string) => string | undefined,
): { nodes: SceneNode[]; calls: Call[] } {
  const markers = flatSet.sequences.flatMap(({ frames }) => frames.flatMap((frame) => frame.markers));
  if (markers.length === 0) return { nodes: [], calls: [] };
  for (const name of markers.flatMap(({ effect }) => effect?.animation ?? [])) {
    const problem = animationNamed(name)
      ? `${LOST_DATA_PREFIX} effects that play by themselves, so the signal Markers.spawned asks your game for these`
      : 'Effects whose animations were not exported were left out';
    notices.addItem(problem, quoted(name));
  }

  function record({ name, payload, effect }: FlatFrame['markers'][number]): string {
    const spawned = effect && animationNamed(effect.animation);
    return dictionary(
      Object.entries({
        name: stringName(name),
        ...(payload !== undefined && { payload: variant(payload) }),
        ...(effect && spawned && { effect: stringName(spawned), place: placeOf(effect, flatSet.pivot) }),
      }),
    );
  }
  const script = resources.add('GDScript', { 'script/source': string(MARKERS_SCRIPT) });
  const reach: Call = {
    path: 'Markers',
    method: 'reach',
    argumentsAt: (moment) => (moment.markers.length > 0 ? [array(moment.markers.map(record))] : undefined),
  };

  // An audio track would cut its sound off when the animation ends or changes, so each sound has a player of its own.
  const labels = allowedNames(
    sounds.map(({ label }) => label),
    NOT_IN_NODES,
  );
  const players = sounds.map(({ name, label }) => ({ name, path: `Sounds/${labels.get(label)}` }));
  const playerNodes = players.map(({ name, path }) => ({
    path,
    type: 'AudioStreamPlayer2D',
    fields: { stream: resources.link('AudioStream', name), max_polyphony: String(VOICES) },
  }));
  const plays = players.map(
    ({ name, path }): Call => ({
      path,
      method: 'play',
      argumentsAt: (moment) => (moment.markers.some(({ sound }) => sound === name) ? ['0.0'] : undefined),
    }),
  );
  return {
    nodes: [...grouped('Sounds', playerNodes), { path: 'Markers', type: 'Node', fields: { script } }],
    calls: [reach, ...plays],
  };
}
