import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { createImage, pixelsOf } from '../../../shared/image/image.ts';
import { exported, projectOf } from '../../support/exports.ts';
import { bySize } from '../../support/projects.ts';

/** Cells of 4 px. The hero is a red pixel at (2, 3). The spark is two green pixels from there, and then one blue. */
const COLORS = { 4278190335: 'red', 4278255360: 'green', 4294901760: 'blue' };
const ART = createImage(12, 4);
pixelsOf(ART).set([0xff0000ff, 0, 0, 0, 0xff00ff00, 0xff00ff00, 0, 0, 0xffff0000], 3 * 12 + 2);

const hurt = (x) => ({ name: 'hurt', x, y: 0, width: 1, height: 2 });

function moveProject(options = {}, angle = 0) {
  const blow = {
    duration: 40,
    markers: [{ name: 'blow', effect: { animation: 'a1', point: 'tip' } }],
    windows: [{ name: 'cancel' }],
    poses: [{ sprite: 's1', boxes: [hurt(0), hurt(3)], points: [{ name: 'tip', x: 6, y: 3, angle }] }],
  };
  const lunge = { duration: 60, poses: [{ sprite: 's1', motion: [8, 0] }] };
  const spark = ['s2', 's3'].map((sprite) => ({ duration: 40, poses: [{ sprite }] }));
  const animations = [
    { name: 'attack', repeat: 1, frames: [lunge, blow], ...options },
    { name: 'spark', repeat: 1, frames: spark },
  ];
  const project = projectOf(animations, {}, ART, bySize(4, 4));
  for (const sprite of project.sources[0].sprites) sprite.pivot = [2, 3];
  project.sounds.push({ id: 'n1', path: 'sounds/hit.wav' });
  project.animations[0].frames[1].markers[0].sound = 'n1';
  return project;
}

const attack = (project, options) => exported(project, { animation: 'attack', ...options }, ART);

/** Each frame of the GIF: its time in ms, and its pixels. */
async function gifOf(project) {
  const { bytes, notices } = await attack(project, { format: 'gif' });
  const reader = new GifReader(bytes('hero_attack.gif'));
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const image = createImage(reader.width, reader.height);
    reader.decodeAndBlitFrameRGBA(index, image.data);
    const place = (at) => `${at % image.width},${Math.floor(at / image.width)}`;
    const pixels = [...pixelsOf(image)].flatMap((pixel, at) => (pixel ? `${COLORS[pixel]} ${place(at)}` : []));
    return [10 * reader.frameInfo(index).delay, ...pixels];
  });
  return { frames, notices };
}

test('a GIF of a move travels, and lasts until its effect has ended', async () => {
  expect((await gifOf(moveProject())).frames).toEqual([
    [30, 'red 4,3'],
    [30, 'red 8,3'],
    [40, 'red 10,3', 'green 14,3', 'green 15,3'],
    [40, 'red 10,3', 'blue 14,3'],
  ]);
});

test("an effect is turned by its point's angle", async () => {
  expect((await gifOf(moveProject({}, 90))).frames[2]).toEqual([40, 'red 10,3', 'green 13,3', 'green 13,4']);
});

test('a loop stays in place and says so, and its effect runs on into its start', async () => {
  const { frames, notices } = await gifOf(moveProject({ repeat: 'forever' }));
  expect(frames).toEqual([
    [40, 'red 2,3', 'blue 6,3'],
    [20, 'red 2,3'],
    [40, 'red 2,3', 'green 6,3', 'green 7,3'],
  ]);
  expect(notices.join()).toContain('these loops stay in place: "attack"');
});

test('a table keeps all of a move at its scale, and retraces motion in a cycle that runs backward', async () => {
  const { json, notices } = await attack(moveProject({ style: 'mirror', repeat: 2 }), { format: 'strip', scale: 2 });
  const { frames } = json('hero_attack.json');
  expect(frames.map(({ motion }) => motion?.x)).toEqual([16, undefined, undefined, -16]);
  expect(frames[1]).toMatchObject({
    markers: [{ name: 'blow', sound: 'hit.wav', effect: { animation: 'spark', x: 12, y: 6, angle: 0, flipX: false } }],
    windows: ['cancel'],
    boxes: [
      { name: 'hurt', x: 0 },
      { name: 'hurt', x: 6 },
    ],
  });
  expect(notices).toEqual(['Sounds are named but not copied, so give your game these files: "hit.wav".']);
});

test("Aseprite's JSON has a slice for each box of one name", async () => {
  const { json } = await attack(moveProject(), { format: 'aseprite' });
  const slices = json('hero.json').meta.slices.map(({ name, keys }) => [name, keys.at(-1).bounds.x]);
  expect(slices.slice(1)).toEqual([
    ['hurt', 0],
    ['hurt 2', 3],
  ]);
});

test.each(['aseprite', 'godot', 'pixi', 'phaser'])('%s says what it cannot keep of a move', async (format) => {
  expect((await attack(moveProject(), { format })).notices).toEqual(
    expect.arrayContaining([
      'This format has no windows, so these were left out: "cancel".',
      'This format has no sounds, so these were left out: "hit.wav".',
      'This format has no effects, so these were left out: "spark".',
      'This format has no motion, so these stay in place: "attack".',
    ]),
  );
});
