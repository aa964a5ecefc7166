import { describe, expect, test } from 'vitest';
import { drawnTravel } from '../../../shared/motion/drawn-travel.ts';
import { findFeet } from '../../../shared/motion/find-feet.ts';
import { pinFeet } from '../../../shared/motion/footholds.ts';
import { stepsOf } from '../../../shared/project/motion.ts';
import { BLUE, draw, GREEN, RED, tiled } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { runner } from '../../support/runner.ts';

function open(cells) {
  const sheet = tiled([cells]);
  const project = sheetProject(sheet, bySize(cells[0].width, cells[0].height));
  return { project, animation: project.animations[0], imagesOf: () => [sheet] };
}

const distances = (animation) => stepsOf(animation, undefined).map(({ by }) => by[0]);

function pinned(cells, change = (_) => {}) {
  const { project, animation, imagesOf } = open(cells);
  change(animation);
  pinFeet(animation, undefined, findFeet(project, animation, undefined, imagesOf));
  return distances(animation);
}

describe('pinning a foot', () => {
  test('keeps it still, and keeps the speed through the air', () => {
    expect(pinned(runner())).toEqual([5, 6, 6, 6, 6, 5, 6, 6, 6, 6]);
  });

  test('is not misled by a hem on the ground, or a faint shadow', () => {
    expect(pinned(runner([0, 28, 3, 4, RED])).slice(0, 3)).toEqual([5, 6, 6]);
    const shadowed = runner().map((cell) => {
      for (let at = 4 * 32 * 31 + 3; at < cell.data.length; at += 4) cell.data[at] ||= 80;
      return cell;
    });
    expect(pinned(shadowed).slice(0, 3)).toEqual([5, 6, 6]);
  });

  test('goes left for flipped drawings, and backward in reverse order', () => {
    const flip = ({ frames }) => frames.map(({ poses }) => Object.assign(poses[0], { flipX: true }));
    expect(pinned(runner(), flip).slice(0, 3)).toEqual([-5, -6, -6]);
    expect(pinned(runner(), (animation) => Object.assign(animation, { order: 'reverse' })).slice(1, 4)).toEqual([
      -6, -6, -5,
    ]);
  });

  /** A walk of eight frames whose feet, 6 px long, barely leave the ground, and overlap as they pass. */
  function walker(places: number[]) {
    return places.map((near, at) => {
      const far = places[(at + 4) % 8];
      const lift = (isPlanted) => (isPlanted ? 0 : 1);
      return draw(
        48,
        48,
        [18, 0, 12, 36, RED],
        [21 + far, 36, 6, 12 - lift(at >= 4), BLUE],
        [21 + near, 36, 6, 12 - lift(at < 4), GREEN],
      );
    });
  }

  test('tells apart feet that overlap, and follows one through uneven steps', () => {
    expect(pinned(walker([8, 7, 2, -3, -6, -4, -1, 5]))).toEqual([1, 5, 5, 3, 1, 5, 5, 3]);
  });

  test('finds a far foot that is drawn well above the near one', () => {
    const cells = runner().map((cell, at) =>
      at < 5 ? cell : { ...cell, data: cell.data.map((_, byte) => cell.data[byte + 2 * 4 * 32] ?? 0) },
    );
    const { project, animation, imagesOf } = open(cells);
    expect(
      findFeet(project, animation, undefined, imagesOf)
        .map(({ toNext }) => toNext?.y)
        .slice(4, 8),
    ).toEqual([undefined, -2, -2, -2]);
  });

  test('finds none in a figure that stands', () => {
    const cells = [0, 1, 2, 1].map((bob) =>
      draw(32, 32, [8, 4 + bob, 16, 20, RED], [8, 22, 3, 10, BLUE], [21, 22, 3, 10, BLUE]),
    );
    expect(pinned(cells)).toEqual([0, 0, 0, 0]);
  });

  test('by hand takes a foot that jumps forward as the other foot', () => {
    const { animation } = open(runner().slice(0, 4));
    animation.frames[1].duration = 200;
    const feet = [4, 0, 5, -1].map((x) => ({ fromLast: { x, y: 0 }, toNext: { x, y: 0 } }));
    pinFeet(animation, undefined, feet);
    expect(distances(animation)).toEqual([4, 10, 6, 5]);
  });
});

describe('drawn travel', () => {
  const figureAt = (x, y) => draw(64, 32, [x, y, 10, 20, RED], [x + 2, y + 2, 4, 4, GREEN]);
  const travelOf = (...places) => {
    const { project, animation, imagesOf } = open(places.map(([x, y]) => figureAt(x, y)));
    return drawnTravel(project, animation, undefined, imagesOf).join(' ');
  };

  test('is where each drawing lies from the first', () => {
    expect(travelOf([4, 12], [9, 2], [30, 5], [41, 12])).toBe('0,0 5,-10 26,-7 37,0');
  });

  test('leaves a bob in the drawing', () => {
    expect(travelOf([4, 12], [14, 11], [24, 12])).toBe('0,0 10,0 20,0');
  });
});
