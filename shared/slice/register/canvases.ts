/** Sorts a source's drawings into groups that the artist drew in register, each of which gets one pivot. */

import { liesWithin, type Size } from '../../base/geometry.ts';
import { indicesBy, largestGroup } from '../../base/groups.ts';
import type { Image } from '../../image/image.ts';
import type { Pair } from '../../project/edits/poses.ts';
import { isGrid, type Slicing } from '../../project/schema.ts';
import { groupIntoLines } from '../cut/lines.ts';
import type { Cutout } from '../sprites/cutout.ts';
import { type Figure, figureOf } from './figure.ts';
import { GAITS, gaitOf } from './gaits.ts';
import { swells } from './stance.ts';

/** One source's drawings. */
export interface Drawings {
  /** Of its animation, or else its file. It tells `idle` from `jump`. */
  name: string;
  /** With the colour key applied. */
  images: readonly Image[];
  cutouts: readonly Cutout[];
  /** Left out for a file that has its own frames. */
  slicing?: Slicing;
  /** By cutout, the pivots that must not move: those that the file, a known layout or the project gives. */
  pivots?: readonly (Pair | undefined)[];
  /** For a source of several animations. `frames` are indices into `cutouts`. */
  animations?: readonly { name?: string; frames: readonly number[] }[];
}

export interface Canvas extends Size {
  /** Indices into the source's cutouts. */
  members: number[];
  /** Those that are not blank. */
  figures: Figure[];
  /** It is one drawing that was trimmed to its pixels, so its edges say nothing. */
  isTrimmed: boolean;
  pivot?: Pair;
}

const fillsCell = ({ ink, width, height }: Cutout) => ink[2] === width && ink[3] === height;

function figuresOf({ name, images, cutouts, animations = [] }: Drawings): (Figure | undefined)[] {
  const named = animations.map(({ name: own = name, frames }) => ({ gait: gaitOf(own), frames }));
  // The best guide comes last, so that it wins a drawing that two animations share.
  named.sort((a, b) => GAITS.indexOf(b.gait) - GAITS.indexOf(a.gait));
  const gaits = new Map(named.flatMap(({ gait, frames }) => frames.map((index) => [index, gait] as const)));
  const usual = gaitOf(name);
  return cutouts.map((cutout, index) => {
    // A project's sprites may have been cut from art that has since shrunk.
    const image = images.at(cutout.image);
    const isShown = image && cutout.ink[2] > 0 && liesWithin(cutout, image);
    return isShown ? figureOf(image, cutout, gaits.get(index) ?? usual) : undefined;
  });
}

export function canvasesOf(drawings: Drawings): Canvas[] {
  const { cutouts, slicing, pivots = [] } = drawings;
  const figures = figuresOf(drawings);
  // The cells of a fractional grid differ by a pixel, and are in register all the same.
  const bySize = [...indicesBy(cutouts, ({ width, height }) => isGrid(slicing) || `${width},${height}`).values()];
  const isBurst = !slicing && bySize.length > 1 && swells(figures.flatMap((figure) => figure ?? []));

  const canvasOf = (members: number[], isTrimmed: boolean): Canvas => {
    const { width, height } = cutouts[members[0]];
    const fixed = largestGroup(
      members.filter((index) => pivots[index]),
      (index) => String(pivots[index]),
    );
    const pivot = pivots[fixed[0]] ?? (isBurst ? [width >> 1, height >> 1] : undefined);
    const shown = (fixed.length > 0 ? fixed : members).flatMap((index) => figures[index] ?? []);
    return { width, height, members, figures: isBurst ? [] : shown, isTrimmed, pivot };
  };
  return bySize
    .flatMap((members) =>
      bySize.length > 1 && members.every((index) => fillsCell(cutouts[index]))
        ? members.map((index) => canvasOf([index], true))
        : canvasOf(members, false),
    )
    .sort((a, b) => a.members[0] - b.members[0]);
}

/**
 * How far each drawing on a sheet without a grid floats above the line that most of its row stand on. A packer lines
 * drawings up by their tops, and some people by their middles, so a shorter one that is placed like that does not float.
 */
export function liftsOf({ cutouts, slicing }: Drawings): Map<Cutout, number> {
  const bottomOf = ({ y, height }: Cutout) => y + height;
  const rows = slicing && !isGrid(slicing) ? groupIntoLines(cutouts, 'row') : [];
  const lifts = rows.flatMap((row) => {
    const grounded = largestGroup(row, bottomOf);
    if (grounded.length < 2 || 2 * grounded.length < row.length) return [];
    const [ground, top] = [bottomOf(grounded[0]), Math.min(...grounded.map(({ y }) => y))];
    const isLinedUp = (cutout: Cutout) => cutout.y >= top && cutout.y - top <= ground - bottomOf(cutout) + 1;
    const floating = row.filter((cutout) => bottomOf(cutout) < ground && !isLinedUp(cutout));
    return floating.map((cutout) => [cutout, ground - bottomOf(cutout)] as const);
  });
  return new Map(lifts);
}
