/** How far from the truth real characters end up, once each animation has been cut into cells of its own size. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { unionOf } from '../../../shared/base/geometry.ts';
import { join } from '../../../shared/base/path.ts';
import { createImage, cropInk, inkBounds } from '../../../shared/image/image.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { describeImages, sliceSheet } from '../../../shared/import/sheet.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import { cutSheet } from '../../../shared/slice/cut/cut-sheet.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';
import { detectSheet } from '../../../shared/slice/detect/detect.ts';
import { applyColorKey } from '../../../shared/slice/key/apply-key.ts';
import { registerCharacter } from '../../../shared/slice/register/register.ts';
import { byCount, bySize } from '../../support/projects.ts';

const corpus = corpusNeed();
const load = (path: string) => loadSource(ART_ON_DISK, linkTo(join(corpus.path ?? '', path)));

/** A sheet has its grid. Its rows are nameless animations, unless the columns are. */
const CHARACTERS = [
  ['aseprite/characters/nuclear-blaze-hero.aseprite'],
  ['sheets/paladin.png', bySize(249, 100)],
  ['packs/lpc/body.png', bySize(64, 64)],
  ['aseprite/characters/tiny-link-player.ase'],
  ['atlas/aseprite-beetle/beetle.aseprite'],
  ['atlas/aseprite-man/man.aseprite'],
  ['sheets/boar-indexed.png', byCount(6, 6)],
  ['sheets/spaceman.png', bySize(8, 8)],
  ['sheets/charwalk.png', bySize(48, 48), 'column'],
  ['packs/ninja/characters/1.png', bySize(16, 16), 'column'],
];

async function animationsOf([path, grid, by = 'row']) {
  const { images, animated } = await load(path);
  const all = animated
    ? animated.clips.map(({ name = '', frames }) => ({ name, frames: frames.map((index) => images[index]) }))
    : groupIntoLines(cutSheet(images[0], grid).cells, by).map((cells) => ({
        name: '',
        frames: cells.map((cell) => cropInk(images[0], cell)),
      }));
  return all.map(({ name, frames }) => ({ name, frames: frames.filter(boundsOf) })).filter(({ frames }) => frames[0]);
}

const boundsOf = (image) => inkBounds(image, { x: 0, y: 0, ...image });

/** Each gives the new cell of every frame of an animation, in the old cell's pixels. */
const CROPS = {
  'centred, on one floor': (frames, turn) => {
    const { x, y, width } = unionOf(frames.map(boundsOf));
    const left = Math.min(x, frames[0].width - x - width) - (turn % 5);
    const top = y - (turn % 7);
    return frames.map((frame) => ({ x: left, y: top, width: frame.width - 2 * left, height: frame.height - top }));
  },
  'cropped to the animation': (frames) => frames.map(() => unionOf(frames.map(boundsOf))),
  'uneven margins': (frames, turn) => {
    const { x, y, width, height } = unionOf(frames.map(boundsOf));
    const [left, top, right, bottom] = [3, 5, 7, 2].map((step) => (step * turn + step ** 2) % 11);
    return frames.map(() => ({ x: x - left, y: y - top, width: width + left + right, height: height + top + bottom }));
  },
  'each frame trimmed': (frames) => frames.map(boundsOf),
};

function recropped(frame, cell) {
  const [ink, image] = [boundsOf(frame), createImage(cell.width, cell.height)];
  for (let y = ink.y; y < ink.y + ink.height; y++) {
    const from = 4 * (y * frame.width + ink.x);
    image.data.set(frame.data.subarray(from, from + 4 * ink.width), 4 * ((y - cell.y) * cell.width + ink.x - cell.x));
  }
  return image;
}

/** For each animation but the standing one, how far its worst axis is from that one's, on average over its frames. */
function errorsOf(animations, crop, register) {
  const cells = animations.map(({ frames }, turn) => crop(frames, turn));
  const sources = animations.map(({ name, frames }, at) => {
    const images = frames.map((frame, index) => recropped(frame, cells[at][index]));
    return { name, images, cutouts: describeImages(images) };
  });
  const places = register(sources).map((pivots, at) =>
    pivots.map(([x, y], index) => [x + cells[at][index].x, y + cells[at][index].y]),
  );
  const home = Math.max(
    0,
    animations.findIndex(({ name }) => /^idle/i.test(name)),
  );
  const [homeX, homeY] = places[home][0];
  return places
    .filter((_, at) => at !== home)
    .map(
      (frames) =>
        frames.reduce((sum, [x, y]) => sum + Math.max(Math.abs(x - homeX), Math.abs(y - homeY)), 0) / frames.length,
    );
}

const atBottomMiddle = (sources) => sources.map(({ cutouts }) => cutouts.map(pivotOf));
const countWithin = (errors, pixels) => errors.filter((error) => error <= pixels).length;

/** The least share of animations within 2 px. The test prints what the manual states. */
const FLOORS = {
  'centred, on one floor': 0.9,
  'cropped to the animation': 0.75,
  'uneven margins': 0.75,
  'each frame trimmed': 0.65,
};

async function gothic(character: string, widths: Record<string, number> = {}) {
  const files = readdirSync(join(corpus.path ?? '', 'packs/gothic', character));
  const sources = await Promise.all(
    files.map(async (file) => {
      const name = file.replace(/^.*-|\.png$/g, '');
      const { images } = await load(`packs/gothic/${character}/${file}`);
      const slicing = bySize(widths[name] ?? 64, images[0].height);
      return { name, images, slicing, cutouts: sliceSheet(images[0], slicing).cutouts };
    }),
  );
  const pivots = registerCharacter(sources);
  /** For each frame, its drawing's left and bottom from the pivot. */
  const placesIn = (at: number) =>
    sources[at].cutouts.map(({ ink }, index) => [
      ink[0] - pivots[at][index][0],
      ink[1] + ink[3] - pivots[at][index][1],
    ]);
  return Object.fromEntries(sources.map(({ name }, at) => [name, placesIn(at)]));
}

describe.skipIf(corpus.missing)('register on the corpus', () => {
  test('recropped characters come back into register', { timeout: 60_000 }, async () => {
    const characters = await Promise.all(CHARACTERS.map(animationsOf));
    for (const [name, crop] of Object.entries(CROPS)) {
      const [ours, plain] = [registerCharacter, atBottomMiddle].map((register) =>
        characters.flatMap((animations) => errorsOf(animations, crop, register)),
      );
      const counts = (errors) => [0, 1, 2].map((pixels) => countWithin(errors, pixels)).join(', ');
      console.log(`${name}: of ${ours.length}, ${counts(ours)} within 0, 1, 2 px; bottom middle ${counts(plain)}`);
      expect(countWithin(ours, 2) / ours.length, name).toBeGreaterThanOrEqual(FLOORS[name]);
    }
  });

  test('the ghost does not jump between the strips that share a drawing', async () => {
    const { appears, idle, shriek, vanish } = await gothic('ghost');
    expect([appears.at(-1), shriek[0], vanish[0]]).toEqual([idle[0], idle[0], idle[0]]);
  });

  test.each([
    ['hero', { attack: 96, idle: 38, jump: 61, run: 66 }],
    ['hound', { jump: 65, run: 67 }],
  ])('the %s stands on one ground line, and leaves it in a jump', async (character, widths) => {
    const places = await gothic(character, widths);
    const bottoms = (name: string) => places[name].map(([, bottom]) => bottom);
    for (const name of Object.keys(places))
      expect(Math.max(...bottoms(name)), name).toBeOneOf(name === 'jump' ? [-1, 0] : [0]);
    expect(Math.min(...bottoms('jump'))).toBeLessThan(-10);
  });

  test('the cavemen stand on their pivots', async () => {
    const [sheet] = (await load('sheets/cavemen-white-bg.png')).images;
    const {
      key,
      proposals: [slicing],
    } = detectSheet(sheet);
    const image = applyColorKey(sheet, key, slicing);
    const { cutouts } = sliceSheet(image, slicing);
    const [pivots] = registerCharacter([{ name: 'cavemen', images: [image], slicing, cutouts }]);
    expect(cutouts.map(({ ink }, index) => ink[1] + ink[3] - pivots[index][1])).toEqual(Array(8).fill(0));
  });
});
