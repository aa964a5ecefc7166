/** Both Godot exports, in the engine, against what a `Player` does with a bake of the same project. */
import { beforeAll, expect, test } from 'vitest';
import { bakeProject } from '../../shared/bake/bake.ts';
import { exportProject } from '../../shared/export/export.ts';
import { setMap } from '../../shared/project/edits/maps.ts';
import { loadSet, Player } from '../../shared/runtime/index.ts';
import {
  ART,
  differences,
  everythingProject,
  filmsOf,
  framesOf,
  lookOf,
  MOMENTS,
  projectOf,
} from '../support/exports.ts';
import { draw, pixelAt } from '../support/images.ts';
import { wavFile } from '../support/sounds.ts';
import { godot, runGodot, scripts } from './support/run-godot.ts';

const TEXT = 'say "hi"\\n\\\r\n\t\u0001 [node] 斬 é \u0085 😀';
const VALUES = Object.entries({ damage: 12, 'a "b"': TEXT, heavy: true, tiny: 1e-7, share: 0.25, huge: 1e21 }).map(
  ([name, value]) => ({ name, value }),
);
const BOTH_WAYS = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];

/** Each name that Godot forbids, and the node that it becomes. */
const BOXES = { hurt: 'hurt', 'h.t': 'h_t_2', 'h:t': 'h_t_3', h_t: 'h_t', '%斬@/"\\[': '_斬___\\[' };
const POINTS = { '..': '__', 'tip, left': 'tip, left' };
const WINDOWS = ['can "cel"', '無敵\\'];

function moveProject() {
  const box = (name, x, width = 2, values = []) => ({ name, x, y: 5, width, height: 3, values });
  const frame = (pose, rest = {}) => ({ duration: 100, poses: [{ sprite: 's1', facing: 'right', ...pose }], ...rest });
  const lunge = [
    frame({ boxes: [box('hurt', 0)] }, { markers: [{ name: 'z' }, { name: 'a "b"\\', payload: TEXT }] }),
    frame(
      {
        motion: [8, -2],
        boxes: [box('hurt', 1, 5), box('hurt', 7), box('h.t', 20, 15, VALUES)],
        points: [{ name: '..', x: 6, y: 3, angle: 90 }],
      },
      {
        windows: WINDOWS.map((name) => ({ name })),
        markers: [{ name: 'blow', payload: 3, sound: 'n2', effect: { animation: 'a3', point: '..' } }],
      },
    ),
    frame(
      {
        boxes: [box('h.t', 21, 30), box('h:t', 1), box('h_t', 2), box('%斬@/"\\[', 3)],
        points: [{ name: 'tip, left', x: 1, y: 2, angle: 30 }],
      },
      { markers: [{ name: '斬', payload: false }] },
    ),
    frame({}),
  ];
  const idle = [0, 1, 2].map((payload) => frame({ boxes: [box('hurt', 2)] }, { markers: [{ name: 'step', payload }] }));
  idle[2].markers[0].sound = 'n1';
  const hop = [3, 5].map((x) => ({ duration: 50, poses: [{ sprite: 's2', motion: [x, 0] }] }));
  const project = projectOf([
    { name: 'lunge', repeat: 1, facings: BOTH_WAYS, frames: lunge },
    { name: 'idle', facings: BOTH_WAYS, frames: idle },
    { name: 'hop', repeat: 2, gap: 40, frames: hop },
    ...['RESET', 'a/b', 'a:b', 'a_b', '[x, "y"] = @%.\\'].map((name) => ({ name, repeat: 1, frames: framesOf(50) })),
  ]);
  project.sounds.push({ id: 'n1', path: '/game/a/hit.1.wav' }, { id: 'n2', path: '/game/b/hit.1.wav' });
  const [set] = project.sets;
  [set.initial, set.entries[0].next, set.entries[4].next, set.entries[7].next] = ['e1', 'e1', 'e7', 'e0'];
  return project;
}

const BEATS = [100, 250, 300, 400, 500, 750, 1000, 2000];
const beatOf = (ms) => ({ name: String(ms), frames: [{ ...framesOf(ms)[0], markers: [{ name: 'beat' }] }] });

/** A grey square whose left edge faces left, and then one whose right edge does, in a mirror. */
function litProject() {
  const art = draw(16, 8, [2, 2, 4, 4, [100, 100, 100, 255]], [10, 2, 4, 4, [100, 100, 100, 255]]);
  const flat = [0, 0, 16, 8, [128, 128, 255, 255]];
  const normals = draw(16, 8, flat, [2, 2, 1, 4, [37, 128, 218, 255]], [10, 2, 1, 4, [218, 128, 218, 255]]);
  const frames = [{ sprite: 's1' }, { sprite: 's2', flipX: true }].map((pose) => ({ duration: 100, poses: [pose] }));
  const project = projectOf([{ frames }], {}, art);
  setMap(project, { sourceId: 'src1' }, { name: 'normal', path: '/game/n.png', sequence: [] });
  return { project, load: async ({ path }) => [path === '/game/n.png' ? normals : art] };
}

async function exportedTo(folder, project, format, load = async () => [ART]) {
  const readSound = async (path) => wavFile(path.includes('/a/') ? 60_000 : 61_000);
  const { files } = await exportProject(project, load, { format }, { readSound });
  return Object.fromEntries(files.map(({ name, bytes }) => [`${folder}/${name}`, bytes]));
}

const inGodot = test.skipIf(godot.missing);
let game: Awaited<ReturnType<typeof runGodot>>;
let films: Map<string, string[]>;

beforeAll(async () => {
  const [everything, lit] = [everythingProject(), litProject()];
  films = await filmsOf(everything, 'dropped');
  const files = {
    ...scripts('exports.gd'),
    ...(await exportedTo('godot', everything, 'godot')),
    ...(await exportedTo('godot-scene', everything, 'godot-scene')),
    ...(await exportedTo('move', moveProject(), 'godot-scene')),
    ...(await exportedTo('beats', projectOf(BEATS.map(beatOf)), 'godot-scene')),
    ...(await exportedTo('lit', lit.project, 'godot', lit.load)),
    ...(await exportedTo('lit', lit.project, 'godot-scene', lit.load)),
  };
  // The silent driver plays no samples, and still holds the sounds when the engine lists what is in use at exit.
  const expectedErrors = /the driver doesn't support sample playback| at exit/;
  // Godot bends a frame's length towards the physics ticks, unless the two rates agree.
  const settings = { 'physics/common/physics_ticks_per_second': 200 };
  game = await runGodot({ files, settings, expectedErrors, main: 'exports.gd', hasRenderer: true, fps: 200 });
}, 600_000);

function cellLooks(): string[] {
  const cells = game.picture('cells');
  return Array.from({ length: 64 }, (_, index) =>
    lookOf(cells, { x: 20, y: 20 }, { x: 40 * (index % 8), y: 40 * Math.floor(index / 8), width: 40, height: 40 }),
  );
}

inGodot.each(['godot', 'godot-scene'])('%s draws the pixels of a Player, at the same times', (format) => {
  const looks = cellLooks();
  const { RESET: _, ...played } = game.value('films')[format];
  const seen = Object.entries(played).map(([name, cells]) => [
    format === 'godot-scene' && name === '.._.._up' ? '../../up' : name,
    cells.map((cell) => looks[cell]),
  ]);
  expect(game.value('times')).toEqual(MOMENTS);
  expect(differences(new Map(seen), films)).toEqual([]);
});

inGodot('a scene is saved in the first pose of its initial animation, which RESET restores', () => {
  const [[first]] = films.values();
  const looks = cellLooks();
  expect([looks[game.value('saved')], looks[game.value('films')['godot-scene'].RESET[0]]]).toEqual([first, first]);
  const rest = { boxes: { hurt: [[-2, -3, 2, 3, {}]] }, points: {}, windows: [], travel: [0, 0], velocity: [0, 0] };
  expect(game.value('rest')).toEqual({ ...rest, animation: '' });
  expect(game.value('autoplay')).toBe('idle_right');
  expect(game.value('reset')).toEqual({ ...rest, animation: 'RESET' });
});

inGodot.each(['lunge_right', 'lunge_left', 'hop', 'idle_left'])(
  '%s has its boxes, points, windows and motion',
  async (name) => {
    const [{ blob }] = (await bakeProject(moveProject(), async () => [ART])).sets;
    const player = new Player(loadSet(blob.bytes));
    const [animation, facing = 'right'] = name.split('_');
    player.play(animation, { restart: true });
    player.face(facing);
    const travel = { x: 0, y: 0 };
    const step = (ms) => {
      player.update(ms);
      const { x, y } = player.motion({});
      Object.assign(travel, { x: travel.x + x, y: travel.y + y });
      return [x, y].map((distance) => Math.round((1000 * distance) / ms) + 0);
    };
    const boxesOf = (box) =>
      Array.from({ length: player.boxCount(box) }, (_, index, out = {}) => {
        player.box(box, out, index);
        return [out.x, out.y, out.width, out.height, out.values];
      });
    const pointOf = (point, out = {}) => (player.point(point, out) ? [out.x, out.y, out.angle] : []);
    const byNode = (nodes, read) =>
      Object.fromEntries(
        Object.entries(nodes).flatMap(([id, node]) => (read(id).length > 0 ? [[node, read(id)]] : [])),
      );
    const states = Array.from({ length: 30 }, (_, moment) => {
      if (moment > 0) step(5);
      return {
        animation: name,
        velocity: step(5),
        travel: [travel.x, travel.y].map((distance) => Math.round(1000 * distance) + 0),
        boxes: byNode(BOXES, boxesOf),
        points: byNode(POINTS, pointOf),
        windows: WINDOWS.filter((window) => player.inWindow(window)),
      };
    });
    expect(game.value('states')[name]).toEqual(states);
  },
);

inGodot('names that Godot forbids stay apart, and chains keep their facing', () => {
  expect(game.value('animations').sort()).toEqual(
    'RESET|RESET_2|_x_ "y"] = @%.\\|a_b|a_b_2|a_b_3|hop|idle_left|idle_right|lunge_left|lunge_right'.split('|'),
  );
  expect(game.value('chains')).toEqual(['idle_left', '_x_ "y"] = @%.\\']);
});

inGodot('a long step gives every marker in order, and a sound outlasts its animation', () => {
  expect(game.value('long step')).toEqual({
    events: [
      ['z', null],
      ['a "b"\\', TEXT],
      ['blow', 3],
      ['RESET_2', [0, 1, 1, 0, -2, -5]],
      ['斬', false],
    ],
    sounds: { hit_1: [60, false], hit_1_2: [61, true] },
  });
});

inGodot("a loop's markers fire in every cycle", () => {
  expect(game.value('loop')).toEqual({
    events: Array.from({ length: 31 }, (_, index) => ['step', index % 3]),
    sounds: { hit_1: [60, true], hit_1_2: [61, false] },
  });
});

inGodot("a step that lands on a loop's end neither skips nor repeats its first marker", () => {
  const counts = BEATS.flatMap((ms) =>
    [20, 30, 50, 60, 120, 144].map((rate) => [`${ms} ms at ${rate} Hz`, 12_000 / ms + 1]),
  );
  expect(game.value('beats')).toEqual(Object.fromEntries(counts));
});

inGodot('a box overlaps once while it changes size, and only in its own scene', () => {
  expect(game.value('overlaps')).toEqual([0, 1, 'enter h_t_2', 2, 3, 'exit h_t_2']);
  expect(game.value('other')).toEqual({ hurt: [[-2, -3, 2, 3, {}]] });
});

inGodot('a light brightens the edge that faces it, in both exports and in a mirrored frame', () => {
  const lit = game.picture('lit');
  const brightened = Array.from({ length: 32 }, (_, x) => x).filter((x) => pixelAt(lit, x, 3)[0] > 130);
  expect(brightened).toEqual([2, 13, 18, 29]);
});
