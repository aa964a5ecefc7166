/** The effects that an animation's markers spawn, as a function of its time. */

import { compile } from '../../../shared/bake/blob/compile.ts';
import { BLANK_PAGE } from '../../../shared/bake/blob/layout.ts';
import type { Point } from '../../../shared/base/geometry.ts';
import { effectIdsIn } from '../../../shared/project/effects.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { lengthOnce } from '../../../shared/project/timing.ts';
import { type Effect, loadSet, Player } from '../../../shared/runtime/index.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { editor } from '../document/editor.ts';
import { setOnStage } from './dress.ts';
import type { StagedAnimation } from './playhead.ts';
import { type Preview, previewOf } from './preview.ts';
import { standingAt } from './standing.ts';

/** What one marker spawns. Its place is from the pivot. */
export interface Spawn extends Omit<Effect, 'animation'> {
  frame: number;
  animation: Animation;
  preview: Preview;
  /** In ticks. */
  length: number;
}

const NO_ART = { pages: [{ file: '', ...BLANK_PAGE, checksum: 0 }], sprites: new Map() };

/** Plays each frame once, and notes the effects that a game's listener would be sent. Their names are ids. */
function listenForEffects(project: Project, { animation, player: { facing, flipX, flipY } }: StagedAnimation) {
  const spawned = [...effectIdsIn([animation])].flatMap((id) => findById(project.animations, id) ?? []);
  const animations = [...new Set([animation, ...spawned])].filter(({ frames }) => frames.length > 0);
  const heard: [frame: number, effect: Effect][] = [];
  if (spawned.length === 0) return heard;
  const entries = animations.map(({ id }) => ({ id, name: id, animation: id }));
  const player = new Player(loadSet(compile({ ...project, animations }, { name: animation.name, entries }, NO_ART)));
  player.on('marker', ({ frame, effect }) => effect && heard.push([frame, effect]));
  player.play(animation.id, { restart: true, repeat: 1 });
  if (facing) player.face(facing);
  Object.assign(player, { flipX, flipY }).update(player.duration);
  return heard;
}

const heardByPreview = new WeakMap<Preview, { turn: string; heard: ReturnType<typeof listenForEffects> }>();

export function spawnsOf(staged: StagedAnimation): Spawn[] {
  const { project } = editor();
  const { facing, flipX, flipY } = staged.player;
  const turn = [facing, flipX, flipY].join();
  const known = heardByPreview.get(staged.preview);
  const heard = known?.turn === turn ? known.heard : listenForEffects(project, staged);
  heardByPreview.set(staged.preview, { turn, heard });
  return heard.flatMap(([frame, effect]) => {
    const animation = findById(project.animations, effect.animation);
    const preview = previewOf(project, animation, setOnStage());
    if (!animation || !preview) return [];
    return { ...effect, frame, animation, preview, length: lengthOnce(preview.set.initial.timeline) };
  });
}

export interface LiveEffect extends Spawn {
  /** Where in the world it was spawned. */
  place: Point;
  /** In ticks. */
  age: number;
}

/** A long effect on a very short loop would otherwise be drawn thousands of times. */
const MOST_CYCLES = 64;

/** The effects that are playing at a time in ticks, which may lie past the animation's end. The oldest is first. */
export function effectsAt(staged: StagedAnimation, ticks: number): LiveEffect[] {
  const { timeline } = staged.player;
  const last = timeline.cycleAt(ticks);
  // A game that starts at 0 has spawned nothing before it.
  const first = Math.max(last - MOST_CYCLES, ticks < 0 ? -Infinity : 0);
  const live: LiveEffect[] = [];
  for (const spawn of spawnsOf(staged)) {
    for (let cycle = first; cycle <= last; cycle++) {
      const start = timeline.showingStart(cycle, spawn.frame);
      if (!(start <= ticks && ticks < start + spawn.length)) continue;
      const { x, y } = standingAt(staged.player, start);
      live.push({ ...spawn, place: { x: x + spawn.x, y: y + spawn.y }, age: ticks - start });
    }
  }
  return live.sort((a, b) => b.age - a.age);
}

/** When the last effect of an animation that ends has ended too, in ticks. */
export function endOfEffects(staged: StagedAnimation): number {
  const { duration } = staged.player.timeline;
  return Math.max(duration, ...effectsAt(staged, duration).map(({ age, length }) => duration - age + length));
}

/** How long the effects of the first cycle outlast it, in ticks. */
export function overhangOf(staged: StagedAnimation): number {
  const { timeline } = staged.player;
  const ends = spawnsOf(staged).map(({ frame, length }) => timeline.showingStart(0, frame) + length || 0);
  return Math.max(0, Math.max(...ends) - timeline.cycleEnd(0));
}

/** A player on the effect's frame, mirrored but not yet turned. */
export function playerOfEffect({ preview, age, flipX }: LiveEffect): Player {
  const player = Object.assign(new Player(preview.set), { flipX });
  player.seek(toMs(age));
  return player;
}
