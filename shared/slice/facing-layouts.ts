/** Guesses which action and facing each row, column or tag of a character shows. The artist can correct the guess. */
import { mean } from '../base/math.ts';
import { mirroredThumbnail, readSignature, type Thumbnail, thumbnailDistance } from '../image/fingerprint.ts';
import type { Role } from '../project/edits/facing-plan.ts';
import { isVertical, oppositeOf } from '../project/facings.ts';
import type { Facing } from '../runtime/time/options.ts';
import { groupIntoLines, type LineKind } from './cut/lines.ts';
import type { Cutout } from './sprites/cutout.ts';

/**
 * The orders in which sheets list their facings. Pixels cannot tell left from right, so the commoner of two mirrored
 * orders comes first.
 */
export const FACING_ORDERS: readonly (readonly Facing[])[] = [
  ['right'],
  ['left'],
  ['right', 'left'],
  ['left', 'right'],
  ['down', 'right', 'up'],
  ['down', 'left', 'up'],
  ['down', 'up', 'right'],
  ['down', 'up', 'left'],
  ['down', 'left', 'right', 'up'],
  ['down', 'left', 'up', 'right'],
  ['down', 'up', 'left', 'right'],
  ['down', 'right', 'up', 'left'],
  ['up', 'left', 'down', 'right'],
  ['up', 'right', 'down', 'left'],
  ['down', 'down-right', 'right', 'up-right', 'up'],
  ['down', 'down-left', 'left', 'up-left', 'up'],
  ['up', 'up-right', 'right', 'down-right', 'down'],
  ['down', 'down-left', 'left', 'up-left', 'up', 'up-right', 'right', 'down-right'],
  ['down', 'down-right', 'right', 'up-right', 'up', 'up-left', 'left', 'down-left'],
  ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'],
];

export interface FacingLayout {
  order: readonly Facing[];
  /** Whether consecutive lines show the same action or the same facing. */
  groupedBy: 'action' | 'facing';
}

export function rolesIn({ order, groupedBy }: FacingLayout, lineCount: number): Role[] {
  const actionCount = Math.ceil(lineCount / order.length);
  return Array.from({ length: lineCount }, (_, line) => {
    const [action, facing] =
      groupedBy === 'action'
        ? [Math.floor(line / order.length), line % order.length]
        : [line % actionCount, Math.floor(line / actionCount)];
    return { action: actionCount === 1 ? 'walk' : `action ${action + 1}`, facing: order[facing] };
  });
}

/** Averages the sprites' thumbnails, so that the result does not depend on which frame a cycle starts with. */
function meanThumbnail(sprites: readonly Cutout[]): Thumbnail {
  const thumbnails = sprites.map(({ signature }) => readSignature(signature).thumbnail);
  return Array.from(thumbnails[0], (_, at) => mean(thumbnails.map((thumbnail) => thumbnail[at])));
}

/**
 * Guesses whether animations run along rows or columns. Frames of one animation resemble each other more than facings
 * do. Rows are more usual, so they win a near tie.
 */
export function guessLineKind(sprites: readonly Cutout[]): LineKind {
  const [alongRows, alongColumns] = (['row', 'column'] as const).map((kind) => {
    const lines = groupIntoLines(sprites, kind).map((line) => line.map((sprite) => meanThumbnail([sprite])));
    const steps = lines.flatMap((thumbnails) =>
      thumbnails.slice(1).map((thumbnail, at) => thumbnailDistance(thumbnail, thumbnails[at])),
    );
    return steps.length > 0 ? mean(steps) : Infinity;
  });
  return alongColumns < 0.8 * alongRows ? 'column' : 'row';
}

const NEAR_TIE = 1.25;

/**
 * Returns the layout that best explains the lines' symmetry. Up and down should resemble their own mirror images, and
 * any other facing the mirror image of its opposite. `usual` wins if it explains them about as well.
 */
export function guessLayout(lines: readonly (readonly Cutout[])[], usual?: FacingLayout): FacingLayout {
  const thumbnails = lines.map(meanThumbnail);
  const mirrorImages = thumbnails.map(mirroredThumbnail);
  // This is the cost of a line with no mirror partner. A partner must match clearly better than a typical line matches
  // its own mirror image.
  const unpairedCost =
    0.75 * mean(thumbnails.map((thumbnail, line) => thumbnailDistance(thumbnail, mirrorImages[line])));

  const costOf = (layout: FacingLayout) => {
    const roles = rolesIn(layout, lines.length);
    const partners = roles.map(({ action, facing = 'right' }) => {
      const wanted = isVertical(facing) ? facing : oppositeOf(facing);
      return roles.findIndex((role) => role.action === action && role.facing === wanted);
    });
    const costs = partners.map((partner, line) =>
      partner < 0 ? unpairedCost : thumbnailDistance(mirrorImages[line], thumbnails[partner]),
    );
    // An artist mirrors all of a sheet's sides alike, so pairs count as the worst of them. Otherwise a front and a back
    // with a sash on one side would pass for a pair, beside a true one.
    const isPaired = (line: number) => partners[line] >= 0 && partners[line] !== line;
    const worstPair = Math.max(...costs.filter((_, line) => isPaired(line)));
    return mean(costs.map((cost, line) => (isPaired(line) ? worstPair : cost)));
  };
  const fitting = FACING_ORDERS.filter((order) => lines.length % order.length === 0);
  const layouts = (['action', 'facing'] as const).flatMap((groupedBy) =>
    fitting.map((order) => ({ order, groupedBy })),
  );
  const costs = layouts.map(costOf);
  const least = Math.min(...costs);
  const best = layouts[costs.findIndex((cost) => cost <= least + 1e-9)];
  // One facing fits any sheet, so it cannot overrule several.
  const mayWin = usual && fitting.includes(usual.order) && (usual.order.length > 1 || best.order.length === 1);
  return mayWin && costOf(usual) <= NEAR_TIE * least + 1e-9 ? usual : best;
}

/** Like `guessLineKind`, for a sheet that is known to have facings: lines that show none lose to lines that show four. */
export function guessFacingLineKind(sprites: readonly Cutout[]): LineKind {
  const [kind, other] = guessLineKind(sprites) === 'row' ? (['row', 'column'] as const) : (['column', 'row'] as const);
  const facingsAlong = (each: LineKind) => guessLayout(groupIntoLines(sprites, each)).order.length;
  return facingsAlong(kind) === 1 && facingsAlong(other) === 4 ? other : kind;
}

const WORDS: [RegExp, 'up' | 'down' | 'left' | 'right'][] = [
  [/^(up|north|back|top|u|n)$/, 'up'],
  [/^(down|south|front|bottom|d|s)$/, 'down'],
  [/^(left|west|l|w)$/, 'left'],
  [/^(right|east|side|r|e)$/, 'right'],
];

/**
 * Reads the action and facing from a name such as `walk_left`, `IdleDown`, `run-ne` or `up attack`. The facing is
 * undefined if the name has none.
 */
export function roleInName(name: string): Role {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[\s_./:-]+/)
    .filter(Boolean);
  const sidesIn = (word: string) => {
    const pieces = /^(up|down|north|south|[nsud](?=[ewlr]$))(left|right|west|east|[ewlr])$/.exec(word)?.slice(1) ?? [
      word,
    ];
    return pieces.flatMap((piece) => WORDS.find(([pattern]) => pattern.test(piece))?.[1] ?? []);
  };
  const sides = words.flatMap((word) => sidesIn(word.toLowerCase()));
  const [vertical, horizontal] = [sides.findLast(isVertical), sides.findLast((side) => !isVertical(side))];
  const facing = vertical && horizontal ? (`${vertical}-${horizontal}` as Facing) : (vertical ?? horizontal);
  const action = words.filter((word) => sidesIn(word.toLowerCase()).length === 0).join(' ');
  return { action: (facing ? action : name) || 'walk', facing };
}
