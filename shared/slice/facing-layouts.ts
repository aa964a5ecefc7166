/** Guesses which action and facing each row, column or tag of a character shows. The artist has the last word. */
import { readSignature, THUMBNAIL_CHANNELS, THUMBNAIL_SIDE } from '../image/fingerprint.ts';
import type { Role } from '../project/edits/facing-plan.ts';
import { isVertical, oppositeOf } from '../project/facings.ts';
import type { Sprite } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';
import { groupIntoLines, type LineKind } from './cut/lines.ts';

/** The orders that sheets are drawn in. Pixels cannot tell left from right, so the commoner of two comes first. */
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
  /** What neighbouring lines share. */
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

type Look = readonly number[];

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const distance = (a: Look, b: Look) => mean(a.map((value, at) => Math.abs(value - b[at])));

/** The average of the sprites' thumbnails, which does not depend on where in its stride a line starts. */
function lookOf(sprites: readonly Sprite[]): Look {
  const thumbnails = sprites.map(({ signature }) => readSignature(signature).thumbnail);
  return Array.from(thumbnails[0], (_, at) => mean(thumbnails.map((thumbnail) => thumbnail[at])));
}

function mirrored(look: Look): Look {
  return look.map((_, at) => {
    const column = Math.floor(at / THUMBNAIL_CHANNELS) % THUMBNAIL_SIDE;
    return look[at + (THUMBNAIL_SIDE - 1 - 2 * column) * THUMBNAIL_CHANNELS];
  });
}

/** Frames of one animation resemble each other more than facings do. Rows are the custom, so they win a near tie. */
export function guessLineKind(sprites: readonly Sprite[]): LineKind {
  const [alongRows, alongColumns] = (['row', 'column'] as const).map((kind) => {
    const lines = groupIntoLines(sprites, kind).map((line) => line.map((sprite) => lookOf([sprite])));
    const steps = lines.flatMap((looks) => looks.slice(1).map((look, at) => distance(look, looks[at])));
    return steps.length > 0 ? mean(steps) : Infinity;
  });
  return alongColumns < 0.8 * alongRows ? 'column' : 'row';
}

/**
 * The layout that best explains the lines' symmetry: up and down look like their own mirror image, and any other
 * facing like that of its opposite.
 */
export function guessLayout(lines: readonly (readonly Sprite[])[]): FacingLayout {
  const looks = lines.map(lookOf);
  const mirrorImages = looks.map(mirrored);
  // What it costs to claim nothing of a line: a match has to be well under a typical line's own asymmetry.
  const neutral = 0.75 * mean(looks.map((look, line) => distance(look, mirrorImages[line])));

  const misfitOf = (layout: FacingLayout) => {
    const roles = rolesIn(layout, lines.length);
    return mean(
      roles.map(({ action, facing = 'right' }, line) => {
        const wanted = isVertical(facing) ? facing : oppositeOf(facing);
        const twin = roles.findIndex((role) => role.action === action && role.facing === wanted);
        return twin < 0 ? neutral : distance(mirrorImages[line], looks[twin]);
      }),
    );
  };
  const fitting = FACING_ORDERS.filter((order) => lines.length % order.length === 0);
  const layouts = (['action', 'facing'] as const).flatMap((groupedBy) =>
    fitting.map((order) => ({ order, groupedBy })),
  );
  const misfits = layouts.map(misfitOf);
  const least = Math.min(...misfits);
  return layouts[misfits.findIndex((misfit) => misfit <= least + 1e-9)];
}

const WORDS: [RegExp, 'up' | 'down' | 'left' | 'right'][] = [
  [/^(up|north|back|top|u|n)$/, 'up'],
  [/^(down|south|front|bottom|d|s)$/, 'down'],
  [/^(left|west|l|w)$/, 'left'],
  [/^(right|east|side|r|e)$/, 'right'],
];

/** Reads a name such as `walk_left`, `IdleDown`, `run-ne` or `up attack`. One that names no facing gets none. */
export function roleInName(name: string): Role {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[\s_./:-]+/)
    .filter(Boolean);
  const sidesIn = (word: string) => {
    const parts = /^(up|down|north|south|[nsud](?=[ewlr]$))(left|right|west|east|[ewlr])$/.exec(word)?.slice(1) ?? [
      word,
    ];
    return parts.flatMap((part) => WORDS.find(([pattern]) => pattern.test(part))?.[1] ?? []);
  };
  const sides = words.flatMap((word) => sidesIn(word.toLowerCase()));
  const [vertical, horizontal] = [sides.findLast(isVertical), sides.findLast((side) => !isVertical(side))];
  const facing = vertical && horizontal ? (`${vertical}-${horizontal}` as Facing) : (vertical ?? horizontal);
  const action = words.filter((word) => sidesIn(word.toLowerCase()).length === 0).join(' ');
  return { action: (facing ? action : name) || 'walk', facing };
}
