/** Small files that ask for a great deal, given to the built command with little memory. */

import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readChunks, writeChunks } from '../../shared/image/png/chunks.ts';
import { assemble, celOfKind, layerChunk, u16 } from '../support/aseprite-file.ts';
import { BMP_KINDS, toBmp } from '../support/bmp-file.ts';
import { CLI, heroFolder, heroText } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { noise, toPng } from '../support/images.ts';
import { layer, timeline, toPsd } from '../support/psd-file.ts';
import { tinyGif, tinyJpeg, toAnimatedWebp, toApng, toGif } from '../support/raster-files.ts';
import { patched } from '../unit/import/formats/raster/helpers.ts';

const CAP_KIBIBYTES = 384 * 1024;

/** The cap is on the whole process, since pixels lie outside the heap that Node's own options limit. */
function capped(folder: string, ...args: string[]) {
  const script = `ulimit -c 0 && ulimit -d ${CAP_KIBIBYTES} && exec "$@"`;
  const options = { cwd: folder, encoding: 'utf8', timeout: 100_000 } as const;
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, ...args], options);
  return { status, lines: stderr.replaceAll(folder, '.').trimEnd().split('\n') };
}

const DOT = noise(1, 1);
const TWO_FRAMES = [{ image: DOT }, { image: DOT }];
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

function withChunk(png: Uint8Array, wanted: string, change: (body: Uint8Array) => Uint8Array): Uint8Array {
  return writeChunks(
    readChunks(png).chunks.map(({ type, body }) => ({ type, body: type === wanted ? change(body) : body })),
  );
}

const claiming = (png: Uint8Array, width: number, height: number) =>
  withChunk(png, 'IHDR', (body) => patched(body, 0, ...Buffer.from(Uint32Array.of(width, height).buffer).swap32()));

/** A megabyte that inflates to a gibibyte. */
function bomb(): Buffer {
  const mebibyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Uint8Array.of(0x78, 0x9c), ...Array(1024).fill(mebibyte), deflateRawSync('')]);
}

const atlas = (frames: object[], meta = {}) => JSON.stringify({ frames, meta: { image: 'page.png', ...meta } });
const FRAME = { frame: { x: 0, y: 0, w: 1, h: 1 } };
const tags = (count: number, to: number) => times(count, (at) => ({ name: `t${at}`, from: 0, to }));
const slices = (count: number) => times(count, (at) => ({ name: `s${at}`, keys: [{ frame: 0, bounds: FRAME.frame }] }));
const entities = times(9, (at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join('');
const ASEPRITE = 'save it again from Aseprite, or restore an earlier copy.';

async function hostileArt(): Promise<Record<string, [Uint8Array | string, refusal: string]>> {
  const side = (size: string) => `is ${size}, and the limit is 16384 px a side; split it.`;
  const decoded = 'would decode to more than 1 GiB of pixels; split it.';
  const damaged = (format: string) => `is a damaged ${format}; export or copy it again.`;
  const broken = (cause: string) => `is broken: ${cause}; mend it or export the atlas again.`;
  const [png, jpeg, webp] = [toPng(DOT), tinyJpeg(), await toAnimatedWebp(DOT, TWO_FRAMES)];
  const jpegSize = jpeg.indexOf('ffc0', 0, 'hex') + 5;
  const gif = toGif(DOT, [{ image: DOT }]);
  const largest = { width: 16_384, height: 16_384 };
  return {
    'vast.png': [claiming(png, 100_000, 100_000), side('100000 × 100000')],
    'wide.png': [claiming(png, 16_385, 1), side('16385 × 1')],
    'hollow.png': [claiming(png, 16_384, 16_384), damaged('PNG')],
    'bomb.png': [withChunk(png, 'IDAT', bomb), damaged('PNG')],
    'frames.apng': [claiming(toApng(TWO_FRAMES), 16_384, 16_384), decoded],
    'vast.gif': [patched(gif, 6, ...u16(65_535, 65_535)), side('65535 × 65535')],
    'frames.gif': [patched(tinyGif(), 6, ...u16(16_384, 16_384)), decoded],
    'hollow.gif': [patched(gif, gif.indexOf(0x2c) + 5, ...u16(16_384, 16_384)), damaged('GIF')],
    'crumbs.gif': [
      Buffer.concat([gif.subarray(0, 13), Buffer.from('!\xfe', 'latin1'), Buffer.alloc(1e7, 1), u16(0x3b00)]),
      damaged('GIF'),
    ],
    'vast.jpg': [patched(jpeg, jpegSize, 255, 255, 255, 255), side('65535 × 65535')],
    'hollow.jpg': [patched(jpeg, jpegSize, 32, 0, 32, 0), damaged('JPEG')],
    'vast.webp': [patched(webp, 24, 0, 0, 1, 0, 0, 1), side('65537 × 65537')],
    'frames.webp': [patched(webp, 24, 255, 63, 0, 255, 63, 0), decoded],
    'vast.bmp': [toBmp({ ...BMP_KINDS.RLE8, width: 100_000 }), side('100000 × 2')],
    'hollow.bmp': [toBmp({ ...BMP_KINDS.RLE8, ...largest }), damaged('BMP')],
    'hollow.psd': [patched(toPsd(DOT, []), 16, 64, 0, 0, 0, 64, 0), 'is cut off; export or copy it again.'],
    'frames.psd': [toPsd({ width: 512, height: 512 }, [layer('a', DOT)], timeline(Array(1025).fill(1))), decoded],
    'vast.aseprite': [assemble({ width: 65_535, height: 65_535 }, []), side('65535 × 65535')],
    'frames.aseprite': [assemble(largest, [], []), decoded],
    'bomb.aseprite': [
      assemble(DOT, [layerChunk({ name: 'Art' }), celOfKind(2, {}, u16(1, 1), bomb())]),
      `is damaged (the pixels of layer "Art" do not unpack as stated); ${ASEPRITE}`,
    ],
    'deep.json': [`{"frames":${'['.repeat(1e6)}`, broken('it is nested more than 200 levels deep')],
    'frames.json': [atlas(Array(2).fill({ ...FRAME, sourceSize: { w: 16_384, h: 16_384 } })), decoded],
    'tags.json': [
      atlas(Array(9000).fill(FRAME), { frameTags: tags(9000, 8999) }),
      'has too many tags and slices for its 9000 frames; split it.',
    ],
    'boxes.json': [
      atlas(Array(100).fill(FRAME), { frameTags: tags(500, 99), slices: slices(500) }),
      'has over 250000 frames, boxes and markers in its animations; split it.',
    ],
    'pages.json': [
      JSON.stringify({ textures: Array(1001).fill({ image: 'page.png', frames: [FRAME] }) }),
      'has more than 1000 pages; split it.',
    ],
    'deep.xml': [
      `${'<a>'.repeat(1e4)}${'</a>'.repeat(1e4)}`,
      broken('it is not valid XML, or is nested more than 100 levels deep'),
    ],
    'tags.xml': [`<a>${'<a/>'.repeat(2e6)}</a>`, broken('it has more than 250000 tags')],
    'laughs.xml': [
      `<!DOCTYPE a [<!ENTITY e0 "ha">${entities}]><TextureAtlas imagePath="&e9;"/>`,
      'declares XML entities, which are never expanded; write their values in place.',
    ],
  };
}

function hostileProjects(): Record<string, [text: string, refusal: string]> {
  const broken = (cause: string) => ` is broken: ${cause}; mend it in a text editor or restore an earlier copy.`;
  const withField = (field: string) => `{"flipbake":1,${field}}`;
  const overlapping = heroText(({ sources: [{ sprites }] }) => {
    for (const sprite of sprites) Object.assign(sprite, { width: 16_384, height: 16_384 });
  });
  const repeating = heroText(({ animations: [animation], sets: [set] }) => {
    animation.frames = times(3000, (at) => ({ ...animation.frames[0], id: `f${at}` }));
    set.entries = times(3000, (at) => ({ id: `e${at}`, animation: animation.id, name: `${at}` }));
  });
  return {
    deep: [withField(`"rate":${'['.repeat(5e6)}${']'.repeat(5e6)}`), broken('it is nested more than 200 levels deep')],
    wide: [withField(`"sets":[${'0,'.repeat(1e7)}0]`), broken('it holds more than 10000000 values')],
    missing: [withField(`"sets":[${'{},'.repeat(5e5)}{}]`), broken('sets[0].id is missing')],
    empty: [
      withField(`"sources":[{"id":"a","path":"a.png","sequence":[${'"",'.repeat(1e6)}""]}]`),
      broken('sources[0].sequence[0] cannot be empty'),
    ],
    garbled: [withField(`${'\n?'.repeat(5e6)}`), broken('line 2 is not valid JSON (invalid symbol)')],
    overlapping: [
      overlapping,
      ': The sprites of hero.png come to more than 4 GiB of pixels; slice it so that they overlap less.',
    ],
    repeating: [repeating, ': The set "hero" has over 2000000 poses, boxes, points, windows and markers; split it.'],
  };
}

// Only Linux counts all of a process's memory against this limit.
describe.runIf(process.platform === 'linux')('with 384 MiB of memory', () => {
  test('sound art is imported, unless it needs more', () => {
    const folder = tempFolder({ 'small.gif': tinyGif() });
    expect(capped(folder, 'import', 'small.gif', '-o', 'a.flipbake').status).toBe(0);
    const large = tempFolder({ 'large.gif': patched(toGif(DOT, [{ image: DOT }]), 6, ...u16(16_384, 8192)) });
    expect(capped(large, 'import', 'large.gif', '-o', 'a.flipbake')).toEqual({
      status: 1,
      lines: ['There is not enough memory for large.gif; close other programs, or split it.'],
    });
  });

  test('art that asks for too much is refused, each file for its own reason', async () => {
    const art = Object.entries(await hostileArt());
    const files = Object.fromEntries(art.map(([name, [content]]) => [name, content]));
    const folder = tempFolder({ ...files, 'page.png': toPng(DOT), 'huge.png': '' });
    truncateSync(join(folder, 'huge.png'), 2 ** 30 + 1);
    const { status, lines } = capped(folder, 'import', ...Object.keys(files), 'huge.png', '-o', 'a.flipbake');
    const huge = 'Cannot read ./huge.png: it is over 1 GiB; split it, or choose another file.';
    expect(lines.sort()).toEqual([huge, ...art.map(([name, [, refusal]]) => `${name} ${refusal}`)].sort());
    expect(status).toBe(1);
  });

  test('so are projects', () => {
    const projects = Object.entries(hostileProjects());
    const files = Object.fromEntries(projects.map(([name, [text]]) => [`${name}.flipbake`, text]));
    expect(capped(heroFolder(files), 'bake', ...Object.keys(files))).toEqual({
      status: 1,
      lines: projects.map(([name, [, refusal]]) => `${name}.flipbake${refusal}`),
    });
  });
});
