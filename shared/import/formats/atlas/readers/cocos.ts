/** The property lists of Cocos2d, in formats 0 to 3. A frame's keys show its format, so the stated one is not needed. */
import type { Point, Rect, Size } from '../../../../base/geometry.ts';
import type { OrderedValue } from '../../../../base/json.ts';
import type { Notices } from '../../../../base/notices.ts';
import { basename } from '../../../../base/path.ts';
import { stemOf } from '../../../../project/paths.ts';
import { type Description, type Region, turned } from '../description.ts';
import { Fields, isObject } from '../fields.ts';
import { pivotFromBottom, pointIn, rectIn, sizeIn, statedSize } from '../measures.ts';
import { broken, frameLabel, notAnAtlas, POLYGONS_IGNORED } from '../wording.ts';
import type { XmlElement } from './xml-tree.ts';

/** Where a frame lies on the page, as if it were upright, and how it was trimmed. */
interface Placing {
  upright: Rect;
  /** From the middle of the original to the middle of what is left, with y upwards. */
  shift: Point;
  original?: Size;
}

export function readCocosAtlas(plist: XmlElement, path: string, notices: Notices): Description {
  const file = basename(path);
  const [tree] = plist.children.map((child) => plistValue(child, file));
  const root = new Fields(isObject(tree) ? tree : { entries: [] }, file, 'the atlas');
  const frames = root.value('frames');
  if (!isObject(frames)) throw notAnAtlas(file, 'it has no "frames"');

  const regions = frames.entries.flatMap(([name, value], position) => {
    const record = root.record(value, frameLabel(name, position));
    const region = readRegion(name, record, notices);
    return [region, ...record.texts('aliases').map((alias) => ({ ...region, name: alias }))];
  });
  const meta = root.object('metadata');
  const image = meta?.text('realTextureFileName') ?? meta?.text('textureFileName') ?? `${stemOf(path)}.png`;
  const size = statedSize(meta?.tuple('size', 'w', 'h'), notices);
  return { path, pages: [{ image, size, isPremultiplied: meta?.flag('premultiplyAlpha'), regions }] };
}

/** Numbers stay text, which `Fields` reads. */
function plistValue({ name, children, text }: XmlElement, file: string): OrderedValue {
  if (name === 'true' || name === 'false') return name === 'true';
  if (name === 'array') return children.map((child) => plistValue(child, file));
  if (name !== 'dict') return text.trim();
  const isPaired =
    children.length % 2 === 0 && children.every((child, at) => (child.name === 'key') === (at % 2 === 0));
  if (!isPaired) throw broken(file, 'a <dict> does not have one value for each <key>');
  const keys = children.filter((child) => child.name === 'key');
  return { entries: keys.map((key, at) => [key.text, plistValue(children[2 * at + 1], file)]) };
}

function readRegion(name: string, record: Fields, notices: Notices): Region {
  const label = record.subject;
  const placing = (record.has('width') ? readFormat0 : readLaterFormat)(record, notices);
  const { upright, shift, original = { width: upright.width, height: upright.height } } = placing;
  const turns = (record.flag('textureRotated') ?? record.flag('rotated')) ? 1 : 0;
  const x = (original.width - upright.width) / 2 + shift.x;
  const y = (original.height - upright.height) / 2 - shift.y;
  // Some packers round the shift to whole pixels. The trimmed rectangle then says which way.
  const kept =
    record.tuple('sourceColorRect', 'x', 'y', 'w', 'h') ?? record.tuple('spriteColorRect', 'x', 'y', 'w', 'h');
  const corner = kept && pointIn(kept, notices);
  const isCorner = corner && Math.max(Math.abs(corner.x - x), Math.abs(corner.y - y)) <= 0.5;
  const anchor = record.tuple('anchor', 'x', 'y');
  if (record.has('triangles')) notices.addItem(POLYGONS_IGNORED, label);
  return {
    name,
    label,
    area: turned(upright, turns),
    turns,
    offset: isCorner ? corner : { x: Math.round(x), y: Math.round(y) },
    original,
    pivot: anchor && pivotFromBottom(anchor.requiredNumber('x'), anchor.requiredNumber('y'), original, label, notices),
  };
}

function readFormat0(record: Fields, notices: Notices): Placing {
  // Zwoptex wrote some of these as negative numbers.
  const [width, height] = ['originalWidth', 'originalHeight'].map((key) =>
    Math.round(Math.abs(record.number(key) ?? 0)),
  );
  return {
    upright: rectIn(record, notices, 'width', 'height'),
    shift: { x: record.number('offsetX') ?? 0, y: record.number('offsetY') ?? 0 },
    original: width && height ? { width, height } : undefined,
  };
}

function readLaterFormat(record: Fields, notices: Notices): Placing {
  const [rectKey, shiftKey, originalKey] = record.has('textureRect')
    ? ['textureRect', 'spriteOffset', 'spriteSourceSize']
    : ['frame', 'offset', 'sourceSize'];
  const rect = record.tuple(rectKey, 'x', 'y', 'w', 'h') ?? record.missing(rectKey);
  const [shift, original] = [record.tuple(shiftKey, 'x', 'y'), record.tuple(originalKey, 'w', 'h')];
  return {
    upright: { ...pointIn(rect, notices), ...sizeIn(record.tuple('spriteSize', 'w', 'h') ?? rect, notices) },
    shift: { x: shift?.number('x') ?? 0, y: shift?.number('y') ?? 0 },
    original: statedSize(original, notices),
  };
}
