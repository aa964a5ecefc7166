/** Projects to export, and what the runtime shows for them, which every format has to match. */
import { bakeProject } from '../../shared/bake/bake.ts';
import type { Point, Rect } from '../../shared/base/geometry.ts';
import { exportProject } from '../../shared/export/export.ts';
import type { ExportOptions } from '../../shared/export/formats.ts';
import type { Image } from '../../shared/image/image.ts';
import { PROJECT_VERSION, type Project, projectSchema } from '../../shared/project/schema.ts';
import { loadSet, Player } from '../../shared/runtime/index.ts';
import { fromPng, noise, pixelAt } from './images.ts';
import { bySize, sheetProject } from './projects.ts';

/** Four opaque drawings with no symmetry, each of its own size and place in an 8 px cell. */
export const ART = noise(32, 8);
for (let at = 0; at < 32 * 8; at++) {
  const [cell, x, y] = [Math.floor((at % 32) / 8), at % 8, Math.floor(at / 32)];
  if (x < cell || x > 4 + cell || y < 3 - cell || y > 6 || x === y) ART.data[4 * at + 3] = 0;
}

/** Frames of these durations, which show the drawings in turn. */
export const framesOf = (...durations: number[]) =>
  durations.map((duration, index) => ({ duration, poses: [{ sprite: `s${1 + (index % 4)}` }] }));

/** The set "hero" of these animations, as in a project file. Unless they say otherwise, they have three frames. */
export function projectOf(animations: object[], set: object = {}, art = ART, slicing = bySize(8, 8)): Project {
  return projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sources: sheetProject(art, slicing).sources,
    animations: animations.map(({ frames = framesOf(20, 40, 30), ...rest }, index) => ({
      id: `a${index}`,
      name: 'walk',
      frames: frames.map((frame, at) => ({ id: `f${at}`, ...frame })),
      ...rest,
    })),
    sets: [
      { id: 'set', name: 'hero', entries: animations.map((_, n) => ({ id: `e${n}`, animation: `a${n}` })), ...set },
    ],
  });
}

const TIME_OPTIONS = [
  [{ order: 'forward' }, { order: 'reverse' }],
  [{ style: 'loop' }, { style: 'pingpong' }, { style: 'mirror' }],
  [{}, { repeat: 1 }, { repeat: 3 }, { repeat: 4 }, { repeatFor: 240 }],
  [{}, { delay: 50 }, { delay: 50, fill: 'none' }],
  [{}, { gap: 30 }],
];

const POSES = [
  { sprite: 's1', offset: [3, -2], flipX: true },
  { sprite: 's2', flipY: true },
  {},
  { sprite: 's3', offset: [-5, 1] },
  { sprite: 's1' },
];

export const AWKWARD_NAMES = [
  'say "hi"',
  'back\\slash\\',
  '../../up',
  'CON',
  'constructor',
  '10',
  '2',
  'Run',
  'run',
  '斬 #1%',
];

/** Every combination of time options, every kind of pose and awkward names, on pages too small for one animation. */
export function everythingProject(): Project {
  const timed = TIME_OPTIONS.reduce((all, choices) => all.flatMap((it) => choices.map((more) => ({ ...it, ...more }))));
  const project = projectOf(
    [
      ...timed.map((options) => ({ name: Object.entries(options).flat().join(' '), ...options })),
      ...AWKWARD_NAMES.map((name, index) => ({ name, frames: framesOf(20 + 10 * index, 30) })),
      { name: 'still', style: 'pingpong', repeat: 2, frames: framesOf(40) },
      {
        name: 'poses',
        facings: [
          { name: 'right' },
          { name: 'left', mirrors: 'right' },
          { name: 'up' },
          { name: 'down', mirrors: 'up' },
        ],
        frames: POSES.map((pose) => ({
          duration: 30,
          poses: [
            { ...pose, facing: 'right' },
            { ...pose, facing: 'up', sprite: 's4' },
          ],
        })),
      },
    ],
    { bake: { pageLimit: 16, premultiply: true } },
  );
  project.sources[0].sprites[1].pivot = [1, 2];
  return project;
}

export async function exported(project: Project, options: ExportOptions, art = ART) {
  const { files, notices } = await exportProject(project, async () => [art], options);
  const bytes = (name: string) => files.find((file) => file.name === name)?.bytes;
  const text = (name: string) => new TextDecoder().decode(bytes(name));
  const names = files.map(({ name }) => name);
  const [json, image] = [(name: string) => JSON.parse(text(name)), (name: string) => fromPng(bytes(name))];
  return { files, notices, names, bytes, text, json, image };
}

/** The visible pixels of `area`, by their places from the pivot, as text that is equal if they look the same. */
export function lookOf(image: Image, pivot: Point, area: Rect = { ...image, x: 0, y: 0 }, flips = {}): string {
  const pixels = [];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [across, down] = [flips.flipX ? area.width - 1 - x : x, flips.flipY ? area.height - 1 - y : y];
      const pixel = pixelAt(image, area.x + across, area.y + down);
      if (pixel[3] > 0) pixels.push(`${x - pivot.x},${y - pivot.y}:${pixel}`);
    }
  }
  return pixels.join(' ');
}

/** When the looks are compared: in the middle of each 10 ms, until every finite animation has ended. */
export const MOMENTS = Array.from({ length: 60 }, (_, index) => 5 + 10 * index);

/**
 * What a `Player` shows at each of the `MOMENTS`, for each facing of each animation, from a real bake. `endlessDelay`
 * is what the format makes of a delay before an endless loop.
 */
export async function filmsOf(project: Project, endlessDelay: 'kept' | 'shown' | 'dropped', images = [ART]) {
  const [{ blob, pages }] = (await bakeProject(project, async () => images)).sets;
  const [set, atlas] = [loadSet(blob.bytes), pages.map(({ bytes }) => fromPng(bytes))];
  const looks = new Map<string, string>();
  const films = new Map<string, string[]>();
  for (const { name, facings } of project.animations) {
    for (const facing of facings.length > 0 ? facings.map((it) => it.name) : [undefined]) {
      const player = new Player(set);
      const isEndless = set.animation(name).timeline.duration === Infinity;
      const overrides = { kept: {}, shown: { fill: 'both' }, dropped: { delay: 0 } }[isEndless ? endlessDelay : 'kept'];
      player.play(name, { restart: true, ...overrides });
      if (facing) player.face(facing);
      const film = MOMENTS.map((ms, index) => {
        player.update(ms - (MOMENTS[index - 1] ?? 0));
        const { page, pageX, pageY, x, y, width, height, ...flips } = player.placement({});
        const key = JSON.stringify([page, pageX, pageY, x, y, width, flips]);
        const area = { x: pageX, y: pageY, width, height };
        if (!looks.has(key)) looks.set(key, lookOf(atlas[page], { x: -x, y: -y }, area, flips));
        return player.visible ? looks.get(key) : '';
      });
      films.set(facing ? `${name}_${facing}` : name, film);
    }
  }
  return films;
}

/** The same from a list of frames that plays `plays` times and rests on its last. */
export function filmOf(frames: { look: string; duration: number }[], plays: number, loopStart = 0, hideAtEnd = false) {
  let [index, played, end] = [0, 0, frames[0].duration];
  return MOMENTS.map((ms) => {
    while (ms >= end && played < plays) {
      if (index < frames.length - 1) index++;
      else if (++played < plays) index = loopStart;
      end += frames[index].duration;
    }
    return played === plays && hideAtEnd ? '' : frames[index].look;
  });
}

/** The sequences whose films differ, each with the first moment at which it does. */
export function differences(actual: Map<string, string[]>, expected: Map<string, string[]>): string[] {
  return [...new Set([...expected.keys(), ...actual.keys()])].flatMap((name) => {
    const moment = MOMENTS.find((_, index) => actual.get(name)?.[index] !== expected.get(name)?.[index]);
    return moment === undefined ? [] : `${name} at ${moment} ms`;
  });
}

/** The pivot of a GIF or an APNG, from the notice that gives it. */
export function noticedPivot(notices: string[]): Point {
  const [, x, y] = /same place: ([-\d.]+),([-\d.]+) of/.exec(notices.join());
  return { x: Number(x), y: Number(y) };
}
