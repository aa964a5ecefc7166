/** The same animations as a blob and as Aseprite's JSON, with every frame its own trimmed sprite. */

import { pack } from '../../../shared/bake/atlas/pack.ts';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { PROJECT_VERSION, projectSchema } from '../../../shared/project/schema.ts';
import { Dice } from '../../support/generated-sheets-art.ts';

const CELL = 64;
const FRAMES_AN_ANIMATION = 10;
/** Aseprite's JSON has one image. */
const PAGE_LIMIT = 8192;

function makeFrames(count: number) {
  const dice = new Dice(3);
  const frames = Array.from({ length: count }, (_, index) => {
    const [width, height] = [dice.whole(16, CELL), dice.whole(16, CELL)];
    const [offsetX, offsetY] = [dice.whole(0, CELL - width), dice.whole(0, CELL - height)];
    return { id: `${index}`, width, height, offsetX, offsetY, duration: dice.whole(50, 200) };
  });
  const { pages, positions } = pack(frames, { pageLimit: PAGE_LIMIT, padding: 1, powerOfTwo: false });
  return { page: pages[0], frames: frames.map((frame, index) => ({ ...frame, ...positions[index] })) };
}

/** Aseprite writes its frames as a hash unless it is asked for an array. */
export function makeTwins(frameCount: number): { blob: Uint8Array; json: Record<'hash' | 'array', string> } {
  const { page, frames } = makeFrames(frameCount);
  const tags = Array.from({ length: frameCount / FRAMES_AN_ANIMATION }, (_, index) => ({
    name: `action ${index}`,
    from: index * FRAMES_AN_ANIMATION,
    to: (index + 1) * FRAMES_AN_ANIMATION - 1,
    direction: 'forward',
    color: '#000000ff',
  }));

  const entries = frames.map(({ id, x, y, width: w, height: h, offsetX, offsetY, duration }) => [
    `hero ${id}.aseprite`,
    {
      frame: { x, y, w, h },
      rotated: false,
      trimmed: true,
      spriteSourceSize: { x: offsetX, y: offsetY, w, h },
      sourceSize: { w: CELL, h: CELL },
      duration,
    },
  ]);
  const size = { w: page.width, h: page.height };
  const meta = { image: 'hero.png', format: 'RGBA8888', size, scale: '1', frameTags: tags };
  const json = {
    hash: JSON.stringify({ frames: Object.fromEntries(entries), meta }),
    array: JSON.stringify({ frames: entries.map(([filename, frame]) => ({ filename, ...frame })), meta }),
  };

  const cell = { x: 0, y: 0, width: CELL, height: CELL, ink: [0, 0, CELL, CELL], hash: '', signature: '' };
  const project = projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sources: [
      { id: 'art', path: 'hero.aseprite', size: [CELL, CELL], sprites: frames.map(({ id }) => ({ id, ...cell })) },
    ],
    animations: tags.map(({ name, from, to }) => ({
      id: name,
      name,
      frames: frames.slice(from, to + 1).map(({ id, duration }) => ({ id, duration, poses: [{ sprite: id }] })),
    })),
    sets: [{ id: 'set', name: 'hero', entries: tags.map(({ name }) => ({ id: name, animation: name })) }],
  });
  const blob = compile(project, project.sets[0], {
    pages: [{ file: 'hero.png', ...page, checksum: 1 }],
    sprites: new Map(frames.map(({ id, duration, ...placed }) => [id, placed])),
  });
  return { blob, json };
}
