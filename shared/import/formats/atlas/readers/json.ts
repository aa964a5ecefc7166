/** The JSON that Aseprite, TexturePacker, Pixi and Phaser share. */

import { UserError } from '../../../../base/errors.ts';
import type { Rect, Size } from '../../../../base/geometry.ts';
import { JsonError, type OrderedValue, parseOrderedJson } from '../../../../base/json.ts';
import type { Notices } from '../../../../base/notices.ts';
import { basename } from '../../../../base/path.ts';
import { type Description, type NamedAnimation, type Page, type Region, turned } from '../description.ts';
import { Fields, isObject } from '../fields.ts';
import { noteScale, pivotAt, rectIn, sizeIn, usableDuration, wholePixels } from '../measures.ts';
import { broken, frameLabel, NINE_SLICE_DROPPED, notAnAtlas, POLYGONS_IGNORED } from '../wording.ts';
import { MAX_VALUES } from './limits.ts';

type Trim = Pick<Region, 'offset' | 'original'>;

export function parseJsonAtlas(text: string, path: string, notices: Notices): Description {
  const file = basename(path);
  const tree = readJson(text, file);
  if (!isObject(tree)) throw notAnAtlas(file, 'it has no "frames"');
  const root = new Fields(tree, file, 'the atlas');
  if (root.has('flipbake')) throw new UserError(`${file} is a Flipbake project, not art; open it instead.`);
  if (!root.has('frames') && !hasPhaserPages(root)) throw notAnAtlas(file, 'it has no "frames"');

  const meta = root.object('meta') ?? root.record({ entries: [] }, root.subject);
  const fromAseprite = isAsepriteMeta(meta);
  const pages = root.has('frames')
    ? [readPage(root, meta, fromAseprite, notices)]
    : root.records('textures', 'texture').map((texture) => readPage(texture, texture, false, notices));
  return {
    path,
    pages,
    animations: readAnimations(root),
    relatedPacks: meta.texts('related_multi_packs'),
    asepriteMeta: fromAseprite ? meta : undefined,
  };
}

function readJson(text: string, file: string): OrderedValue {
  try {
    return parseOrderedJson(text, MAX_VALUES);
  } catch (error) {
    throw error instanceof JsonError ? broken(file, error.message) : error;
  }
}

/** Other JSON files, such as 3D models, have `textures` too, but theirs have no frames. */
function hasPhaserPages(root: Fields): boolean {
  const textures = root.value('textures');
  return Array.isArray(textures) && textures.some((page) => isObject(page) && root.record(page, '').has('frames'));
}

function isAsepriteMeta(meta: Fields): boolean {
  return /aseprite|libresprite/i.test(meta.text('app') ?? '') || meta.has('frameTags') || meta.has('slices');
}

function readPage(owner: Fields, meta: Fields, fromAseprite: boolean, notices: Notices): Page {
  noteScale(meta, notices);
  if (meta.has('normalMap') || meta.has('normal_map')) notices.add('The normal map was left out.');
  const size = meta.object('size');
  const [width, height] = [size?.number('w'), size?.number('h')];
  return {
    image: meta.text('image'),
    size: width && height ? { width, height } : undefined,
    regions: frameRecords(owner).map(({ name, record }) => readRegion(name, record, fromAseprite, notices)),
  };
}

function frameRecords(owner: Fields): { name?: string; record: Fields }[] {
  const frames = owner.value('frames');
  const named = isObject(frames)
    ? frames.entries
    : owner.records('frames', 'frame').map((item) => [item.text('filename') ?? item.text('name'), item] as const);
  return named.map(([name, value], position) => ({
    name: name || undefined,
    record: owner.record(value, frameLabel(name, position)),
  }));
}

function readRegion(name: string | undefined, record: Fields, fromAseprite: boolean, notices: Notices): Region {
  const label = record.subject;
  const stored = rectIn(record.object('frame') ?? record.missing('frame'), notices);
  const upright = fromAseprite ? withoutInnerPadding(stored, record) : stored;
  const turns = record.flag('rotated') ? 1 : 0;
  const { offset, original } = readTrim(record, upright, notices);
  const anchor = record.object('anchor') ?? record.object('pivot');
  if (record.has('borders') || record.has('scale9Borders')) notices.addItem(NINE_SLICE_DROPPED, label);
  if (record.has('triangles')) notices.addItem(POLYGONS_IGNORED, label);
  return {
    name,
    label,
    area: turned(upright, turns),
    turns,
    offset,
    original,
    pivot:
      anchor &&
      pivotAt(
        anchor.requiredNumber('x') * original.width,
        anchor.requiredNumber('y') * original.height,
        label,
        notices,
      ),
    duration: usableDuration(record.number('duration'), label, notices),
  };
}

/** Aseprite counts its inner padding in `frame`, but not in `spriteSourceSize`. */
function withoutInnerPadding(frame: Rect, record: Fields): Rect {
  const art = record.object('spriteSourceSize');
  const [width, height] = [art?.number('w') ?? frame.width, art?.number('h') ?? frame.height];
  const padding = (frame.width - width) / 2;
  const isEven = Number.isInteger(padding) && frame.height - height === padding * 2;
  if (!isEven || padding <= 0 || Math.min(width, height) < 0) return frame;
  return { x: frame.x + padding, y: frame.y + padding, width, height };
}

function readTrim(record: Fields, { width, height }: Size, notices: Notices): Trim {
  const place = record.object('spriteSourceSize');
  const size = record.object('sourceSize');
  const [x, y] = place ? [wholePixels(place, 'x', notices), wholePixels(place, 'y', notices)] : [0, 0];
  const stated = size && sizeIn(size, notices);
  const original =
    stated?.width && stated.height ? stated : { width: width + Math.max(x, 0), height: height + Math.max(y, 0) };
  if (record.flag('trimmed') !== false) return { offset: { x, y }, original };
  if (x || y || original.width !== width || original.height !== height) {
    notices.addItem(
      'Offsets and source sizes were ignored where "trimmed" is false, as in Pixi and Phaser',
      record.subject,
    );
  }
  return { offset: { x: 0, y: 0 }, original: { width, height } };
}

function readAnimations(root: Fields): NamedAnimation[] {
  const animations = root.object('animations');
  if (!animations) return [];
  return animations.entries.map((entry) => ({
    name: entry[0],
    frameNames: root.record({ entries: [entry] }, 'the animations').texts(entry[0]),
  }));
}
