/** The text that libGDX and Spine pack to, in the layout with `xy` and the one with `bounds`. */
import type { Notices } from '../../../../base/notices.ts';
import { basename } from '../../../../base/path.ts';
import { quoted } from '../../../../base/wording.ts';
import { type Description, type Page, type Region, turned } from '../description.ts';
import { Fields } from '../fields.ts';
import { noteScale, pivotAt, pointIn, sizeIn, statedSize } from '../measures.ts';
import { frameLabel, NINE_SLICE_DROPPED, notAnAtlas } from '../wording.ts';
import { checkFrameCount, trimmedLines } from './limits.ts';

/** A line with a name, and the `key: value` lines under it. */
interface Block {
  name: string;
  followsBlankLine: boolean;
  entries: [key: string, value: string][];
}

/** The format counts degrees anticlockwise. */
const TURNS = new Map(Object.entries({ false: 0, true: 3, 0: 0, 90: 3, 180: 2, 270: 1 }));

const hasPlace = ({ entries }: Block) => entries.some(([key]) => key === 'xy' || key === 'bounds');

export function parseLibgdxAtlas(text: string, path: string, notices: Notices): Description {
  const file = basename(path);
  const blocks = blocksOf(text, file);
  const count = blocks.filter(hasPlace).length;
  if (count === 0) throw notAnAtlas(file, 'it has no region with "bounds" or "xy"');
  checkFrameCount(count, file);
  const pages: Page[] = [];
  for (const block of blocks) {
    const page = pages.at(-1);
    if (page && (hasPlace(block) || !block.followsBlankLine)) page.regions.push(readRegion(block, file, notices));
    else pages.push(readPage(block, file, notices));
  }
  return { path, pages };
}

function blocksOf(text: string, file: string): Block[] {
  const blocks: Block[] = [];
  let followsBlankLine = true;
  for (const line of trimmedLines(text, file)) {
    const [start, key] = /^(\w+)\s*:/.exec(line) ?? [];
    const block = blocks.at(-1);
    if (block && start) block.entries.push([key, line.slice(start.length).trim()]);
    else if (line) blocks.push({ name: line, followsBlankLine, entries: [] });
    followsBlankLine = !line;
  }
  return blocks;
}

function readPage(block: Block, file: string, notices: Notices): Page {
  const page = new Fields(block, file, `page ${quoted(block.name)}`);
  noteScale(page, notices);
  const size = statedSize(page.tuple('size', 'w', 'h'), notices);
  return { image: block.name, size, isPremultiplied: page.flag('pma'), regions: [] };
}

function readRegion(block: Block, file: string, notices: Notices): Region {
  // The packer takes the index off the end of a file's name, so putting it back gives that name.
  const index = new Fields(block, file, frameLabel(block.name, 0)).number('index') ?? -1;
  const name = index < 0 ? block.name : `${block.name}_${Math.round(index)}`;
  const label = frameLabel(name, 0);
  const record = new Fields(block, file, label);

  const bounds = record.tuple('bounds', 'x', 'y', 'w', 'h');
  const corner = pointIn(bounds ?? record.tuple('xy', 'x', 'y') ?? record.missing('bounds'), notices);
  const size = sizeIn(bounds ?? record.tuple('size', 'w', 'h') ?? record.missing('size'), notices);
  const offsets = record.tuple('offsets', 'x', 'y', 'w', 'h');
  const [trim, whole] = [offsets ?? record.tuple('offset', 'x', 'y'), offsets ?? record.tuple('orig', 'w', 'h')];
  const fromBottomLeft = trim ? pointIn(trim, notices) : { x: 0, y: 0 };
  const original = statedSize(whole, notices) ?? size;

  const turns = TURNS.get(record.text('rotate')?.toLowerCase() ?? '0');
  if (turns === undefined) throw record.wrong('rotate', 'true, false, 0, 90, 180 or 270');
  if (record.has('split')) notices.addItem(NINE_SLICE_DROPPED, label);
  const origin = record.tuple('origin', 'x', 'y');
  return {
    name,
    label,
    area: turned({ ...corner, ...size }, turns),
    turns,
    offset: { x: fromBottomLeft.x, y: original.height - size.height - fromBottomLeft.y },
    original,
    pivot: origin && pivotAt(origin.requiredNumber('x'), original.height - origin.requiredNumber('y'), label, notices),
  };
}
