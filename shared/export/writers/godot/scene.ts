/** A Godot 4 scene of the engine's own nodes, with an `AnimationPlayer` that drives them. */

import { quoted } from '../../../base/wording.ts';
import { EMPTY_FRAME } from '../../flatten/flat-set.ts';
import { hidesEnd, noteTurningMotion, unroll } from '../../flatten/unroll.ts';
import { textFile, type Writer } from '../common/job.ts';
import { packSheet } from '../common/sheet.ts';
import { eventNodes } from './scene-events.ts';
import { allowedNames, NOT_IN_ANIMATIONS, NOT_IN_NODES, sequenceFacing } from './scene-names.ts';
import { type Moment, NOWHERE, poseNodes, type SceneNode } from './scene-nodes.ts';
import { animationOf, changingProperties, momentsOf } from './scene-tracks.ts';
import { dictionary, Resources, section, string, stringName } from './text.ts';

/** Godot's editor shows this animation's pose when it saves the scene. */
const RESET = 'RESET';

function nodeSection({ path, type, fields, animated = {} }: SceneNode, rootName: string, rest: Moment): string {
  const names = path.split('/');
  const name = path === '.' ? rootName : names[names.length - 1];
  const parent = path === '.' ? '' : ` parent=${string(names.slice(0, -1).join('/') || '.')}`;
  const saved = Object.entries(animated).flatMap(([key, valueAt]) => (key.includes(':') ? [] : [[key, valueAt(rest)]]));
  return section(`node name=${string(name)} type="${type}"${parent}`, { ...fields, ...Object.fromEntries(saved) });
}

export const planGodotScene: Writer = (job) => {
  const { flatSet, notices, sounds } = job;
  const { stem, sequences } = flatSet;
  const names = allowedNames(
    sequences.map(({ name }) => name),
    NOT_IN_ANIMATIONS,
    notices,
    RESET,
  );
  const runs = sequences.map((sequence) => {
    const playback = unroll(sequence, { mostPlays: 1, hides: true }, notices);
    noteTurningMotion(sequence, playback, notices);
    const loops = playback.plays === Infinity;
    const next = loops ? undefined : sequenceFacing(sequences, sequence.next, sequence.facing);
    if (sequence.next && !loops && !next) {
      const chain = `${quoted(sequence.animation)} to ${quoted(sequence.next)}`;
      notices.addItem('Chains to animations that were not exported were left out', chain);
    }
    const moments = momentsOf(playback, hidesEnd(sequence.timeline) && !next);
    return {
      ...sequence,
      name: names.get(sequence.name) as string,
      loops,
      moments,
      next: next && names.get(next.name),
    };
  });

  function write() {
    const moments = runs.flatMap((run) => run.moments);
    const sheet = packSheet(job, moments);
    const resources = new Resources();
    const initial = sequenceFacing(runs, flatSet.initial) ?? runs[0];
    const shown = [...initial.moments, ...moments].find(({ picture }) => picture) ?? EMPTY_FRAME;
    const rest: Moment = { ...shown, seconds: 0, velocity: NOWHERE, travel: NOWHERE };
    const pose = poseNodes(job, sheet, resources, rest);
    const events = eventNodes(job, resources, (animation) => sequenceFacing(runs, animation)?.name);

    const properties = changingProperties(pose, rest, moments);
    const animations = [
      { name: RESET, fields: animationOf([rest], false, properties) },
      ...runs.map(({ name, moments, loops }) => ({
        name,
        fields: animationOf(moments, loops, properties, events.calls),
      })),
    ].map(({ name, fields }): [string, string] => [
      name,
      resources.add('Animation', { resource_name: string(name), ...fields }),
    ]);
    const player: SceneNode = {
      path: 'AnimationPlayer',
      type: 'AnimationPlayer',
      fields: {
        libraries: dictionary([['', resources.add('AnimationLibrary', { _data: dictionary(animations) })]]),
        autoplay: string(initial.name),
        ...Object.fromEntries(runs.flatMap(({ name, next }) => (next ? [[`next/${name}`, stringName(next)]] : []))),
      },
    };

    const rootName = stem.replace(NOT_IN_NODES, '_');
    const nodes = [...pose, ...events.nodes, player].map((node) => nodeSection(node, rootName, rest));
    const copies = sounds.map(({ name, bytes }) => ({ name, bytes, group: stem }));
    return [...sheet.files, ...copies, textFile(stem, `${stem}.tscn`, resources.file('gd_scene', nodes))];
  }
  return { canvases: 0, write };
};
