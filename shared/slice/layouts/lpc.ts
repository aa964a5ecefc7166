/**
 * The sheets of the Liberated Pixel Cup. Cells are 64 px, and an action has a row for each facing. A whole sheet stacks
 * the actions in a fixed order. Hair, clothes and weapons have sheets of the same layout, which may be mostly blank.
 */

import type { Image } from '../../image/image.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { Cells, type Place, upTo } from './cells.ts';
import type { KnownLayout, LayoutAction } from './layout.ts';

const NAME = 'Liberated Pixel Cup';
const CELL = 64;
/** A long weapon has cells of this size, with the usual cell in their middle. */
const OVERSIZE_CELL = 192;
/** How far the soles are below the middle of a cell. */
const SOLES = 30;
const COLUMNS = 13;
/** The rows of the two extended sheets and of the classic one. */
const SHEET_ROWS = [54, 46, 21];
const CLASSIC_ROWS = 21;
const FACINGS: Facing[] = ['up', 'left', 'down', 'right'];

interface Action {
  name: string;
  row: number;
  columns: number;
  /** The columns in the order of play, if that is not all of them in turn. */
  order?: number[];
  /** For an action that is drawn from one side only. */
  facing?: Facing;
  loops?: boolean;
  /** What the name of a sheet of this action alone has, if not the action's name. */
  words?: RegExp;
}

const ACTIONS: Action[] = [
  { name: 'spellcast', row: 0, columns: 7, words: /spell|cast/ },
  { name: 'thrust', row: 4, columns: 8 },
  { name: 'walk', row: 8, columns: 9, order: [1, 2, 3, 4, 5, 6, 7, 8], loops: true },
  { name: 'slash', row: 12, columns: 6, words: /(?<!half|back)slash/ },
  { name: 'shoot', row: 16, columns: 13, words: /shoot|bow/ },
  { name: 'hurt', row: 20, columns: 6, facing: 'down' },
  { name: 'climb', row: 21, columns: 6, facing: 'up', loops: true },
  { name: 'idle', row: 22, columns: 2, order: [0, 0, 1], loops: true, words: /(?<!combat.?)idle/ },
  { name: 'jump', row: 26, columns: 5, order: [0, 1, 2, 3, 4, 1] },
  { name: 'sit', row: 30, columns: 3 },
  { name: 'emote', row: 34, columns: 3 },
  { name: 'run', row: 38, columns: 8, loops: true },
  { name: 'combat idle', row: 42, columns: 2, order: [0, 0, 1], loops: true, words: /combat/ },
  { name: 'backslash', row: 46, columns: 13, order: [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12] },
  { name: 'halfslash', row: 50, columns: 6 },
];

const facingsOf = ({ facing }: Action) => (facing ? [facing] : FACINGS);
const placesOf = (action: Action, columns: number[]) =>
  facingsOf(action).flatMap((_, row) => columns.map((column): Place => [column, action.row + row]));

export function recogniseLpc(image: Image, path: string): KnownLayout | undefined {
  if (image.width % CELL !== 0 || image.height % CELL !== 0) return undefined;
  const side = image.height / FACINGS.length;
  return side === CELL || side === OVERSIZE_CELL
    ? readOneAction(image, side, path.toLowerCase())
    : readWholeSheet(image);
}

/** The evidence is the size, with the cells past each action's last frame left blank. */
function readWholeSheet(image: Image): KnownLayout | undefined {
  const cells = new Cells(image, { width: CELL, height: CELL });
  const [columns, rows] = [image.width / CELL, image.height / CELL];
  if (columns < COLUMNS || rows < CLASSIC_ROWS) return undefined;
  const countFilled = (places: Place[]) => places.filter((place) => cells.ink(place)).length;
  for (const known of SHEET_ROWS.filter((count) => count <= rows)) {
    const actions = ACTIONS.filter(({ row }) => row < known);
    const strays = countFilled(actions.flatMap((action) => placesOf(action, upTo(columns).slice(action.columns))));
    const drawn = actions.filter((action) => countFilled(placesOf(action, upTo(action.columns))) > 0);
    const complete = drawn.filter((action) => countFilled(placesOf(action, [action.columns - 1])) > 0);
    // Oversize actions are added below a sheet, and make it wider. Such a size proves less, so it needs a whole body.
    const isExact = columns === COLUMNS && rows === known;
    const isShown = isExact ? strays <= 4 && 2 * complete.length >= drawn.length : strays === 0 && complete.length >= 6;
    if (!isShown || drawn.length === 0) continue;
    const hasMore = upTo(rows - known).some((row) => upTo(columns).some((column) => cells.ink([column, known + row])));
    const note = `The art below row ${known} is not part of the ${NAME} layout, and has no animation.`;
    return { ...layoutOf(cells, drawn), ...(hasMore && { note }) };
  }
  return undefined;
}

/**
 * Many packs have four rows of 64 px, so the side views must be in the second and fourth. An action with a common name or
 * length also needs its name in the path, or its soles in their place, or both.
 */
function readOneAction(image: Image, side: number, path: string): KnownLayout | undefined {
  if (image.width % side !== 0) return undefined;
  const cells = new Cells(image, { width: side, height: side });
  const width = image.width / side;
  const filled = upTo(width).filter((column) => upTo(4).some((row) => cells.ink([column, row])));
  // Some tools save every action as wide as the whole sheet.
  const columns = width === COLUMNS ? (filled.at(-1) ?? 0) + 1 : width;
  const fitting = ACTIONS.filter((action) => action.columns === columns && !action.facing);
  const nearby = path.split('/').slice(-2).join('/');
  const named = fitting.find(({ name, words }) => (words ? words.test(nearby) : nearby.includes(name)));
  const action = named ?? fitting.find(({ row }) => row < CLASSIC_ROWS);
  if (!action || filled.length === 0) return undefined;

  const isDeclared = /(?<![a-z])u?lpc(?![a-z])|oversize/.test(nearby);
  const front = cells.ink([0, 2]);
  const stands = front !== null && front.y + front.height - 2.5 * side === SOLES;
  const isTelling = named ? action.row < CLASSIC_ROWS || stands : stands && columns % 2 === 1;
  const showsSides = () =>
    2 * filled.filter((column) => cells.showsFourSides(column, 0, [1, 3])).length >= filled.length;
  const isShown = isDeclared ? named || showsSides() : isTelling && showsSides();
  return isShown ? layoutOf(cells, [{ ...action, row: 0 }]) : undefined;
}

function layoutOf(cells: Cells, drawn: Action[]): KnownLayout {
  const actionOf = (action: Action): LayoutAction => ({
    name: action.name,
    style: 'loop',
    repeat: action.loops ? 'forever' : 1,
    lines: facingsOf(action).map((facing, row) => ({
      facing,
      cells: (action.order ?? upTo(action.columns)).map((column) => cells.corner([column, action.row + row])),
    })),
  });
  const [idle, walk] = ['idle', 'walk'].map((name) => drawn.find((action) => action.name === name));
  // The first column of the walk is the standing pose.
  const first = idle
    ? actionOf(idle)
    : walk && { ...actionOf({ ...walk, name: 'idle', order: [0] }), isBorrowed: true };
  const actions = [...(first ? [first] : []), ...drawn.filter((action) => action !== idle).map(actionOf)];
  const middle = cells.size.width / 2;
  return { name: NAME, slicing: cells.slicing, pivot: [middle, middle + SOLES], characters: [{ actions }] };
}
