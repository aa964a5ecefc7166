/** Art that was reordered and repainted at once. The figure's poses differ less than a repaint changes them. */
import { describe, expect, test } from 'vitest';
import { type Image, pixelsOf } from '../../../shared/image/image.ts';
import { hueTurned, outlined, paletteSwapped, REORDERINGS, REPAINTS } from '../../revisions/changes.ts';
import { runTrial } from '../../revisions/trial.ts';
import { BLUE, draw, GREEN, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { compare, compose, figures, sheetOf, successors } from './support.ts';

/** A walker whose arm sinks and whose legs part by a pixel or two from one pose to the next. */
const pose = (step: number) =>
  draw(
    24,
    24,
    [9, 3, 6, 5, [240, 200, 160, 255]],
    [8, 8, 8, 8, BLUE],
    [16, 8 + step, 3, 2, RED],
    [9 - (step % 3), 16, 2, 5, GREEN],
    [13 + (step >> 1), 16, 2, 5, [20, 90, 20, 255]],
  );
const WALK = [0, 1, 2, 3, 4, 5].map(pose);
const row = (drawings: Image[]) => sheetOf(drawings, drawings.length);
const revisionOf = (before: Image, after: Image) => compare(sheetProject(before, bySize(32, 32)), after);

describe.each(Object.keys(REPAINTS).map((repaint, seed) => [repaint, seed]))(
  'with the repaint "%s"',
  (repaint, seed) => {
    const subject = { name: 'walk', drawings: WALK, form: seed % 3 ? 'strip' : 'frames' };

    test('drawings that kept their order need no review', () => {
      expect(runTrial(subject, 'none', repaint, seed)).toBe('unasked');
    });

    test('reordered drawings are followed, or asked about', () => {
      for (const reordering of Object.keys(REORDERINGS).slice(1)) {
        expect(runTrial(subject, reordering, repaint, seed), reordering).toMatch(/^(accepted|asked)$/);
      }
    });
  },
);

test('a frame inserted before a spare cell, under an outline and a recolour, is matched for certain', () => {
  const before = row([...WALK.toSpliced(2, 1), undefined]);
  const revision = revisionOf(before, outlined(hueTurned(row(WALK))));
  expect([revision.needsReview, successors(revision), revision.added]).toEqual([true, [0, 1, 3, 4, 5], [2]]);
  expect(revision.matches.filter(({ certain, shift }) => !certain || shift)).toEqual([]);
});

test('tiles that differ only in colour need no review when all are recoloured alike', () => {
  const colors = [0, 1, 2, 3, 4, 5].map((n) => [40 * n, (90 * n) % 250, (200 * n + 30) % 250, 255]);
  const tiles = row(colors.map((color) => draw(20, 24, [0, 0, 20, 24, color])));
  expect(revisionOf(tiles, hueTurned(tiles)).needsReview).toBe(false);
});

test('a copy inserted into a figure that only bobs needs a review', () => {
  const [up, down] = [0, 1].map((y) => compose(24, 25, [WALK[0], 0, y]));
  expect(revisionOf(row([up, down, up, down, undefined]), row([up, up, down, up, down])).needsReview).toBe(true);
});

describe('what cannot be followed is asked about', () => {
  const doubted = ({ matches }) => matches.flatMap(({ certain }, index) => (certain ? [] : index));

  test('a mirrored drawing', () => {
    const mirrored = draw(24, 24);
    pixelsOf(mirrored).set(pixelsOf(WALK[1]).map((_, at, all) => all[at - (at % 24) + 23 - (at % 24)]));
    expect(doubted(revisionOf(row(WALK), row(WALK.with(1, mirrored))))).toEqual([1]);
  });

  test('an erased drawing, in whose cell the outline of its neighbour lies', () => {
    const touching = (drawings: Image[]) => sheetOf(drawings, 4, 32, [12, 4]);
    expect(doubted(revisionOf(touching(figures(4)), outlined(touching(figures(3)))))).toEqual([3]);
  });

  test('several drawings redrawn beyond recognition', () => {
    const blocks = [RED, GREEN].map((color, n) => draw(20, 24, [0, 0, 20 - n, 24, color]));
    expect(doubted(revisionOf(row(figures(3)), row([...blocks, figures(3)[2]])))).toEqual([0, 1]);
  });

  test('a deleted drawing, and a similar one added elsewhere', () => {
    const similar = compose(24, 24, [WALK[0], 0, 0], [draw(3, 3, [0, 0, 3, 3, RED]), 10, 10]);
    const others = figures(3);
    expect(doubted(revisionOf(row([WALK[0], ...others]), row([...others, similar])))).toEqual([0]);
  });

  test('tiles that differ only in colour, recoloured and exchanged', () => {
    const [a, b] = [40, 200].map((red) => draw(20, 24, [0, 0, 20, 24, [red, 90, 10, 255]]));
    const before = row([a, b, ...figures(6)]);
    expect(revisionOf(before, hueTurned(before)).needsReview).toBe(false);
    for (const recolor of [hueTurned, paletteSwapped]) {
      expect(revisionOf(before, recolor(row([b, a, ...figures(6)]))).needsReview).toBe(true);
    }
  });
});
