/** The `.meta` file in which Unity keeps the slicing and pivots of the image beside it. */
import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import type { OrderedValue } from '../../../../base/json.ts';
import type { Notices } from '../../../../base/notices.ts';
import { basename } from '../../../../base/path.ts';
import type { MetaGives } from '../../art.ts';
import { type Description, type PendingRegion, plainRegion } from '../description.ts';
import { Fields } from '../fields.ts';
import { pivotFromBottom, rectIn } from '../measures.ts';
import { broken, frameLabel, NINE_SLICE_DROPPED, notAnAtlas } from '../wording.ts';
import { checkValueCount } from './limits.ts';

const MULTIPLE_MODE = 2;
/** Unity's `SpriteAlignment`, as shares of the sprite from its bottom left. The next number means a custom pivot. */
const ALIGNMENTS = [
  [0.5, 0.5],
  [0, 1],
  [0.5, 1],
  [1, 1],
  [0, 0.5],
  [1, 0.5],
  [0, 0],
  [0.5, 0],
  [1, 0],
];

export function parseUnityMeta(text: string, path: string, notices: Notices): Description {
  const file = basename(path);
  const importer = readImporter(text, file);
  const sprites = spritesOf(importer);
  const regions =
    sprites.length > 0 ? sprites.map((sprite) => readSprite(sprite, notices)) : [whole(importer, notices)];
  return { path, pages: [{ image: file.replace(/\.meta$/i, ''), regions }], isSlicing: true };
}

/** Undefined if it holds only what Unity gives every image: one sprite, with its pivot in the middle. */
export function whatMetaGives(text: string, file: string): MetaGives | undefined {
  const importer = readImporter(text, file);
  const [first, second] = spritesOf(importer);
  if (second) return 'slicing';
  if (!importer.number('spriteMode')) return undefined;
  const shares = first ? pivotShares(first, 'pivot') : pivotShares(importer, 'spritePivot');
  return shares.some((share) => share !== 0.5) ? 'pivot' : undefined;
}

function readImporter(text: string, file: string): Fields {
  if (!/^TextureImporter:/m.test(text)) throw notAnAtlas(file, 'it does not belong to a texture');
  checkValueCount(text, /[\n,[{]|\r(?!\n)|[-?:][ \t](?=[-?:])/, file);
  const root = new Fields(parseYaml(text, file), file, 'the texture');
  return root.record(root.value('TextureImporter') ?? null, root.subject);
}

function parseYaml(text: string, file: string): OrderedValue {
  try {
    // Every value stays text, so that a sprite called `007` keeps its name. `json` allows a key to be repeated.
    return ordered(load(text, { schema: FAILSAFE_SCHEMA, json: true, maxAliases: 0 }));
  } catch (error) {
    const mark = error instanceof YAMLException ? error.mark : undefined;
    throw broken(file, `${mark ? `line ${mark.line + 1}` : 'it'} is not valid YAML`);
  }
}

function ordered(value: unknown): OrderedValue {
  if (Array.isArray(value)) return value.map(ordered);
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : null;
  return { entries: Object.entries(value).map(([key, item]) => [key, ordered(item)]) };
}

/** A texture keeps its list of sprites when it leaves the Multiple mode, but Unity does not use it. */
function spritesOf(importer: Fields): Fields[] {
  if (importer.number('spriteMode') !== MULTIPLE_MODE) return [];
  const sheet = importer.object('spriteSheet') ?? importer.missing('spriteSheet');
  return sheet
    .records('sprites', 'sprite')
    .map((sprite, position) => sprite.record(sprite, frameLabel(sprite.text('name'), position)));
}

function pivotShares(sprite: Fields, customKey: string): number[] {
  const alignment = sprite.number('alignment') ?? 0;
  if (alignment in ALIGNMENTS) return ALIGNMENTS[alignment];
  if (alignment !== ALIGNMENTS.length) throw sprite.wrong('alignment', `a whole number from 0 to ${ALIGNMENTS.length}`);
  const pivot = sprite.object(customKey) ?? sprite.missing(customKey);
  return [pivot.requiredNumber('x'), pivot.requiredNumber('y')];
}

function readSprite(sprite: Fields, notices: Notices): PendingRegion {
  const label = sprite.subject;
  const rect = rectIn(sprite.object('rect') ?? sprite.missing('rect'), notices, 'width', 'height');
  const [x, y] = pivotShares(sprite, 'pivot');
  const [name, pivot] = [sprite.text('name'), pivotFromBottom(x, y, rect, label, notices)];
  const border = sprite.object('border');
  if (border?.entries.some(([side]) => border.number(side))) notices.addItem(NINE_SLICE_DROPPED, label);
  return (page) => ({ ...plainRegion(name, label, { ...rect, y: page.height - rect.y - rect.height }), pivot });
}

function whole(importer: Fields, notices: Notices): PendingRegion {
  const label = 'the sprite';
  const [x, y] = pivotShares(importer, 'spritePivot');
  return ({ width, height }) => ({
    ...plainRegion(undefined, label, { x: 0, y: 0, width, height }),
    pivot: pivotFromBottom(x, y, { width, height }, label, notices),
  });
}
