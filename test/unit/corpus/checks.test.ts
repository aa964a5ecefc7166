/** How often the checks cry wolf on finished art, and how much they find once it is spoilt. */
import { inspect } from 'node:util';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { join } from '../../../shared/base/path.ts';
import { planAlignment } from '../../../shared/check/alignment/align.ts';
import { findCutArt } from '../../../shared/check/warnings/cut-art.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import { findJumps } from '../../../shared/check/warnings/jumps.ts';
import type { Image } from '../../../shared/image/image.ts';
import { spritesById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { describeCutout } from '../../../shared/slice/sprites/apply-slicing.ts';
import { importFile } from '../../support/imported.ts';

const corpus = corpusNeed();

/** The limits were first set on the first group alone. The test prints what the manual states. */
const CHARACTERS = {
  tuning: [
    'aseprite/characters/nuclear-blaze-hero.aseprite',
    'sheets/paladin.png',
    'sheets/charwalk.png',
    'sheets/spaceman.png',
  ],
  further: [
    'aseprite/characters/tiny-link-player.ase',
    'sheets/boar-indexed.png',
    'sheets/gabe-idle-run.png',
    'atlas/aseprite-beetle/beetle.json',
    'atlas/aseprite-man/man.json',
    'atlas/tp-hash-trimmed-fighter/fighter.json',
    'atlas/starling-rotated/atlas.xml',
    'atlas/sparrow-trimmed/atlas.xml',
    'gif/real/paladin-attack-local-palettes.gif',
    'gif/real/turtle-mixed-zero-delay.gif',
  ],
};
const OTHER_ART = [
  ...['alien-packed', 'cavemen-white-bg', 'explosion-hd', 'items-packed', 'kenney-cards', 'roguelike-magenta'].map(
    (name) => `sheets/${name}.png`,
  ),
  'gif/real/explosion-all-zero-delay.gif',
  'gif/real/screen-recording-10ms-delays.gif',
  'sequence',
];
const DISTANCES = [2, 3, 4, 6];
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Displaces each frame in turn, in animations of three frames or more. */
function displace(project: Project, images: Image[], distance: number) {
  const tally = { tried: 0, found: 0, blamed: 0, exact: 0, near: 0 };
  const sprites = spritesById(project);
  for (const original of project.animations.filter(({ frames }) => frames.length >= 3)) {
    const before = [...findJumps(original, undefined, sprites, () => images)].flatMap(({ frameIds }) => frameIds);
    for (const [index, { id }] of original.frames.entries()) {
      if (before.includes(id)) continue;
      for (const [across, down] of DIRECTIONS) {
        const animation = structuredClone(original);
        animation.frames[index].poses[0].offset = [across * distance, down * distance];
        const flagged = [...findJumps(animation, undefined, sprites, () => images)].flatMap(({ frameIds }) => frameIds);
        tally.tried++;
        if (flagged.some((other) => other !== id && !before.includes(other))) tally.blamed++;
        if (!flagged.includes(id)) continue;
        tally.found++;
        const place = { animationId: animation.id, frameIds: [id] };
        const [x, y] = planAlignment({ ...project, animations: [animation] }, place, 'overlap', () => images).get(
          id,
        ) ?? [0, 0];
        const left = Math.max(Math.abs(x + across * distance), Math.abs(y + down * distance));
        if (left === 0) tally.exact++;
        if (left <= 1) tally.near++;
      }
    }
  }
  return tally;
}

/** Moves each cell in turn until `depth` pixels of its drawing are outside it. */
function misslice(project: Project, [image]: Image[], depth: number) {
  const tally = { tried: 0, found: 0 };
  for (const [index, { id, x, y, width, height, ink }] of project.sources[0].sprites.entries()) {
    const moves = [
      [ink[0] + depth, 0],
      [ink[0] + ink[2] - width - depth, 0],
      [0, ink[1] + depth],
      [0, ink[1] + ink[3] - height - depth],
    ];
    for (const [across, down] of moves) {
      const cell = { x: x + across, y: y + down, width, height };
      if (cell.x < 0 || cell.y < 0 || cell.x + width > image.width || cell.y + height > image.height) continue;
      const spoilt = produce(project, (draft) => {
        draft.sources[0].sprites[index] = { id, ...describeCutout(image, cell) };
      });
      tally.tried++;
      if (findCutArt(spoilt, () => [image]).some(({ spriteId }) => spriteId === id)) tally.found++;
    }
  }
  return tally;
}

/** The facings of charwalk.png are its columns. */
const open = (path: string) => importFile(join(corpus.path, path), path.includes('charwalk') ? 'column' : 'row');

async function warningsIn(paths: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    const { project, art } = await open(path);
    const warnings = await findWarnings(project, async () => art.images);
    found.push(...warnings.open.map(({ check, subject }) => `${path}: ${check}: ${subject}`));
  }
  return found;
}

function addTo(totals: Record<string, Record<string, number>>, row: string, tally: Record<string, number>): void {
  totals[row] ??= {};
  for (const [name, count] of Object.entries(tally)) totals[row][name] = (totals[row][name] ?? 0) + count;
}

describe.skipIf(corpus.missing)('the checks on the corpus', () => {
  test('finished art has next to no warnings', async () => {
    expect(await warningsIn([...Object.values(CHARACTERS).flat(), ...OTHER_ART])).toEqual([
      'aseprite/characters/nuclear-blaze-hero.aseprite: jump: Frame 1 of "useStart"',
      'sheets/alien-packed.png: jump: Frame 6 of "row 2"',
    ]);
  });

  test.each([
    ['tuning', 0.6],
    ['further', 0.3],
  ])('displaced frames and misplaced cells are found in the %s art', async (group, leastRecall) => {
    const totals: Record<string, Record<string, number>> = {};
    for (const path of CHARACTERS[group]) {
      const { project, art } = await open(path);
      for (const by of DISTANCES) addTo(totals, `moved ${by} px`, displace(project, art.images, by));
      for (const by of project.sources[0].slicing ? [1, 3] : [])
        addTo(totals, `cut ${by} px`, misslice(project, art.images, by));
    }
    process.stdout.write(`${group}: ${inspect(totals, { breakLength: 120 })}\n`);
    const [moved, cut] = [totals['moved 4 px'], totals['cut 3 px']];
    expect(moved.found / moved.tried).toBeGreaterThan(leastRecall);
    expect(moved.blamed / moved.tried).toBeLessThan(0.02);
    expect(moved.near / moved.found).toBeGreaterThan(0.7);
    expect(cut.found / cut.tried).toBeGreaterThan(0.85);
  });
});
