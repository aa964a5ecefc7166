/** Every format of art. Lengths, checksums and compression are mostly redone after a change, so that it gets past them. */
import assert from 'node:assert/strict';
import { deflateSync, inflateSync } from 'node:zlib';
import { MAX_IMAGE_SIDE } from '../../shared/base/limits.ts';
import { type PngChunk, readChunks, writeChunks } from '../../shared/image/png/chunks.ts';
import { inflateExactly } from '../../shared/image/zlib/inflate.ts';
import { artKindOf } from '../../shared/import/art-kind.ts';
import type { Art } from '../../shared/import/formats/art.ts';
import { readSegments } from '../../shared/import/formats/raster/jpeg-segments.ts';
import { readFileChunks } from '../../shared/import/formats/raster/webp-chunks.ts';
import { linkTo, readSource } from '../../shared/import/load-source.ts';
import { describeImages } from '../../shared/import/sheet.ts';
import { addSet, createProject } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { crc32 } from '../../shared/runtime/blob/crc32.ts';
import { addAnimatedArt } from '../support/animated-art.ts';
import { assemble, chunk, EVERY_KIND_OF_CHUNK } from '../support/aseprite-file.ts';
import { BMP_KINDS, toBmp } from '../support/bmp-file.ts';
import { noise, toPng } from '../support/images.ts';
import { group, layer, timeline, toPsd } from '../support/psd-file.ts';
import * as files from '../support/raster-files.ts';
import { SAMPLES, UNITY_SAMPLE } from '../unit/import/formats/atlas/fixtures.ts';
import { exif, inserted } from '../unit/import/formats/raster/helpers.ts';
import { CMYK, GREY, PROGRESSIVE } from '../unit/import/formats/raster/jpeg-samples.ts';
import { assertReopens } from './document-targets.ts';
import { mutateBytes, mutateJson, mutateParts, mutateText, type Random } from './mutate.ts';
import { amongOtherBytes, assertWhole, type Target, unlessRefused } from './target.ts';

const LINK = linkTo('/art/hero');
const PAGE = toPng(noise(5, 3));
/** A Unity `.meta` names its picture by its own name. */
const PAGE_NAMES = ['page.png', 'res://art/page.png', 'hero'];
/** A change may give a canvas that is vast but allowed. Such art is read only once. */
const MOST_PIXELS_TO_FOLLOW = 100_000;

function read(input: Uint8Array): Promise<Art | undefined> {
  const read = async (path: string) => (path === LINK.path ? input : PAGE);
  const find = async (_: string, named: string | undefined) =>
    PAGE_NAMES.includes(named) ? '/art/page.png' : undefined;
  return unlessRefused(() => readSource({ read, find }, LINK));
}

async function check(input: Uint8Array): Promise<boolean> {
  artKindOf(input);
  const art = await read(input);
  if (!art) return false;
  const { images, animated } = art;
  assert.equal(images.length, animated?.frames.length ?? 1);
  for (const { width, height, data } of images) {
    assert(Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_IMAGE_SIDE, 'an image has a bad size');
    assert.deepEqual([data.length, data.byteOffset % 4], [width * height * 4, 0]);
  }
  assertWhole(animated ?? {}, 'the animation');
  assert.doesNotMatch(art.notices.join(), /\b(undefined|NaN)\b/);
  if (images.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_PIXELS_TO_FOLLOW) return true;

  assert.deepEqual(await read(amongOtherBytes(input)), art);
  // Going on into a project costs more than all the rest, so only some cases do.
  if (!animated || crc32(input) % 4 !== 0) return true;
  const project = createProject();
  const [setId, sourceId] = [addSet(project, 'hero'), addSource(project, LINK, [images[0].width, images[0].height])];
  const add = () => addAnimatedArt(project, setId, sourceId, animated, describeImages(images), { fallbackName: 'a' });
  if (await unlessRefused(add)) assertReopens(project);
  return true;
}

/** A target whose `rebuild` changes a sample's parts. Some cases change the file's bytes as they lie instead. */
function binary(name: string, share: number, samples: Uint8Array[], rebuild = mutateBytes): Target {
  return {
    name,
    share,
    check,
    make: (random) => (random.oneIn(5) ? mutateBytes : rebuild)(random.pick(samples), random),
  };
}

/** Changes what the zlib stream from `start` on holds, if there is one, or else any of the bytes. */
function mutateWithin(bytes: Uint8Array, start: number, random: Random): Uint8Array {
  if (bytes[start] !== 0x78 || random.oneIn(3)) return mutateBytes(bytes, random);
  try {
    return Buffer.concat([
      bytes.subarray(0, start),
      deflateSync(mutateBytes(inflateSync(bytes.subarray(start)), random)),
    ]);
  } catch {
    return bytes; // an earlier change broke the stream
  }
}

function rebuildPng(sample: Uint8Array, random: Random): Uint8Array {
  const change = ({ type, body }: PngChunk) => ({ type, body: mutateWithin(body, type === 'fdAT' ? 4 : 0, random) });
  return writeChunks(mutateParts(readChunks(sample).chunks, random, change));
}

/** One pixel wide, so that the length of its rows is plain even when it is interlaced. */
function pngOf(colorType: number, channels: number, depth: number, interlace: number): Uint8Array {
  const row = [0, ...Array(Math.ceil((channels * depth) / 8)).fill(1)];
  const chunks = {
    IHDR: [0, 0, 0, 1, 0, 0, 0, 5, depth, colorType, 0, 0, interlace],
    ...(interlace ? { iCCP: [65, 0, 0, ...deflateSync('sRGB')] } : { gAMA: [0, 0, 9, 9], eXIf: exif(6) }),
    PLTE: [1, 2, 3, 4, 5, 6],
    ...(colorType < 4 && { tRNS: Array(2 * channels).fill(0) }),
    IDAT: deflateSync(Uint8Array.from(Array(5).fill(row).flat())),
    IEND: [],
  };
  return writeChunks(Object.entries(chunks).map(([type, body]) => ({ type, body: Uint8Array.from(body) })));
}

function rebuildJpeg(sample: Uint8Array, random: Random): Uint8Array {
  const segments = readSegments(sample, 'sample').map(({ whole }) => whole);
  const changed = mutateParts(segments, random, (whole) => mutateBytes(whole, random));
  return Buffer.concat([sample.subarray(0, 2), ...changed, sample.subarray(-2)]);
}

function rebuildWebp(sample: Uint8Array, random: Random): Uint8Array {
  const chunks = mutateParts(readFileChunks(sample, 'sample'), random, ({ type, body }) => {
    return { type, body: mutateBytes(body, random) };
  });
  return files.riffChunk('RIFF', Buffer.from('WEBP'), ...chunks.map(({ type, body }) => files.riffChunk(type, body)));
}

function makeAseprite(random: Random): Uint8Array {
  const change = (whole: Uint8Array) => {
    const body = whole.subarray(6);
    return chunk(whole[4] | (whole[5] << 8), mutateWithin(body, body.indexOf(0x78), random));
  };
  const changed = random.below(EVERY_KIND_OF_CHUNK.frames.length + 1) % EVERY_KIND_OF_CHUNK.frames.length;
  const frames = EVERY_KIND_OF_CHUNK.frames.map((chunks, at) =>
    at === changed ? mutateParts(chunks, random, change) : chunks,
  );
  const file = assemble({ ...EVERY_KIND_OF_CHUNK.header, flags: random.below(4) }, ...frames);
  return random.oneIn(4) ? mutateBytes(file, random) : file;
}

/** Keeps the file's length, since a PSD whose sections do not add up is refused before it is parsed. */
function overwriteBytes(sample: Uint8Array, random: Random): Uint8Array {
  const bytes = Uint8Array.from(sample);
  for (let count = random.below(4); count >= 0; count--)
    bytes[random.below(bytes.length)] = random.pick([0, 1, 0x7f, 0xff, random.below(256)]);
  return bytes;
}

const INFLATED = Buffer.concat([noise(6, 6).data, Buffer.alloc(300, 'flip'), Buffer.alloc(300)]);
const STREAMS = [{ level: 0 }, { strategy: 4 }, { strategy: 2 }, { level: 9 }].map((how) => deflateSync(INFLATED, how));

/** Node's zlib is the witness: whatever it inflates to the right size, ours must too, and the same. */
const INFLATE: Target = {
  name: 'zlib',
  share: 12,
  make: (random) => mutateWithin(random.pick(STREAMS), 0, random),
  check(input) {
    let expected: Buffer | undefined;
    try {
      expected = inflateSync(input);
    } catch {}
    const size = expected?.length ?? INFLATED.length;
    const [alone, among] = [input, amongOtherBytes(input)].map((bytes) =>
      inflateExactly(bytes, size, { checksum: false }),
    );
    assert.deepEqual(among, alone);
    if (expected) assert.deepEqual(inflateExactly(input, size), new Uint8Array(expected));
    return alone !== undefined;
  },
};

const SQUARES = files.movingSquare();
const FRAMES = SQUARES.map((image, disposal) => ({ image, disposal }));
const PATCHES = [FRAMES[0], { image: noise(3, 2), x: 2, y: 4, disposal: 1 }];
const PNG_KINDS = [
  [0, 1, 1],
  [0, 1, 16],
  [2, 3, 8],
  [3, 1, 2],
  [3, 1, 8],
  [4, 2, 8],
  [6, 4, 16],
];
const TURNED_JPEG = inserted(files.tinyJpeg(), 2, [0xff, 0xe1, 0, 8 + exif(6).length], 'Exif\0\0', exif(6));
const MULTI_ATLAS = JSON.stringify({
  textures: [{ image: 'page.png', frames: JSON.parse(SAMPLES.aseprite).frames }],
  meta: { related_multi_packs: ['more.json'] },
});

const PSD_LAYERS = [
  layer('run 1', SQUARES[0], { mask: { imageData: noise(3, 2), left: 1 }, blendMode: 'multiply' }),
  layer('tint', noise(2, 2), {
    clipping: true,
    animationFrames: [{ frames: [2], enable: false, offset: { x: 1, y: 2 } }],
  }),
  group('run 2', [layer('Frame 1 (80ms)', SQUARES[1], { left: -1 })], { hidden: true, opacity: 0.5 }),
];
const PSDS = [
  toPsd(SQUARES[0], PSD_LAYERS),
  toPsd(SQUARES[0], PSD_LAYERS, timeline([0.1, 0.2], 2), { psb: true, compress: true }),
  toPsd(SQUARES[0], [], { imageData: SQUARES[0] }),
];

export const ART_TARGETS: Target[] = [
  INFLATE,
  binary('PNG', 12, [PAGE, ...PNG_KINDS.flatMap((kind) => [pngOf(...kind, 0), pngOf(...kind, 1)])], rebuildPng),
  binary('APNG', 8, [files.toApng(FRAMES), files.toApng(PATCHES, 2, SQUARES[1])], rebuildPng),
  binary('GIF', 8, [files.tinyGif(), files.toGif(SQUARES[0], PATCHES)]),
  binary('JPEG', 5, [TURNED_JPEG, PROGRESSIVE, GREY, CMYK], rebuildJpeg),
  binary(
    'WebP',
    1,
    [await files.tinyWebp(), await files.toWebp(noise(4, 4), 80), await files.toAnimatedWebp(SQUARES[0], PATCHES)],
    rebuildWebp,
  ),
  binary('BMP', 3, Object.values(BMP_KINDS).map(toBmp)),
  binary('PSD', 5, PSDS, overwriteBytes),
  { name: 'aseprite', share: 10, check, make: makeAseprite },
  {
    name: 'atlas JSON',
    share: 8,
    check,
    make: (random) => mutateJson(random.pick([SAMPLES.pixi, SAMPLES.aseprite, MULTI_ATLAS]), random),
  },
  { name: 'atlas XML', share: 6, check, make: (random) => mutateText(SAMPLES.sparrow, random) },
  ...Object.entries({ libGDX: SAMPLES.libgdx, Cocos: SAMPLES.cocos, Godot: SAMPLES.godot, Unity: UNITY_SAMPLE }).map(
    ([name, sample]): Target => ({ name, share: 4, check, make: (random) => mutateText(sample, random) }),
  ),
];
