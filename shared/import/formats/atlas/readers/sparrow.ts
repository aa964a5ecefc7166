/** The XML of Sparrow and Starling, which Adobe Animate and TexturePacker also write. */

import type { Notices } from '../../../../base/notices.ts';
import { splitNumber } from '../../../../base/numbered-names.ts';
import { basename } from '../../../../base/path.ts';
import { quoted } from '../../../../base/wording.ts';
import { type Description, type Page, type Region, turned } from '../description.ts';
import { Fields } from '../fields.ts';
import { noteScale, pivotAt, rectIn, wholePixels } from '../measures.ts';
import { frameLabel, notAnAtlas } from '../wording.ts';
import type { XmlElement } from './xml-tree.ts';

const isCalled = (name: string) => (element: XmlElement) => element.name.toLowerCase() === name.toLowerCase();

export function readSparrowAtlas(roots: XmlElement[], path: string, notices: Notices): Description {
  const file = basename(path);
  const atlases = roots.filter(isCalled('TextureAtlas'));
  if (atlases.length === 0) throw notAnAtlas(file, 'its root is not <TextureAtlas> or <plist>');
  return { path, pages: atlases.map((atlas) => readPage(atlas, file, notices)) };
}

function readPage({ attributes, children }: XmlElement, file: string, notices: Notices): Page {
  const isFrame = isCalled('SubTexture');
  if (children.length > 0 && !children.some(isFrame)) throw notAnAtlas(file, 'it has no <SubTexture> elements');
  for (const child of children) {
    if (!isFrame(child)) notices.addItem('Unknown elements were ignored', quoted(child.name));
  }
  const atlas = new Fields(attributes, file, 'the atlas');
  noteScale(atlas, notices);
  const regions = children.filter(isFrame).map((child, position) => {
    const name = atlas.record(child.attributes, '').text('name');
    return readRegion(name, atlas.record(child.attributes, frameLabel(name, position)), notices);
  });
  spreadPivots(regions);
  const [width, height] = [atlas.number('width'), atlas.number('height')];
  return { image: atlas.text('imagePath'), size: width && height ? { width, height } : undefined, regions };
}

function readRegion(name: string | undefined, record: Fields, notices: Notices): Region {
  const label = record.subject;
  const area = rectIn(record, notices, 'width', 'height');
  const [frameX, frameY, frameWidth, frameHeight] = ['frameX', 'frameY', 'frameWidth', 'frameHeight'].map((key) =>
    record.has(key) ? wholePixels(record, key, notices) : 0,
  );
  const turns = record.flag('rotated') ? 1 : 0;
  const { width, height } = turned(area, turns);
  const trimmed = frameWidth > 0 && frameHeight > 0;
  if (!trimmed && (frameX || frameY))
    notices.addItem('Offsets without a frame size were ignored, as in Starling', label);
  if (record.flag('flipX') || record.flag('flipY')) notices.addItem('Flips were ignored', label);
  const hasPivot = record.has('pivotX') || record.has('pivotY');
  return {
    name,
    label,
    area,
    turns,
    offset: trimmed ? { x: -frameX, y: -frameY } : { x: 0, y: 0 },
    original: trimmed ? { width: frameWidth, height: frameHeight } : { width, height },
    pivot: hasPivot ? pivotAt(record.number('pivotX') ?? 0, record.number('pivotY') ?? 0, label, notices) : undefined,
  };
}

/** Adobe Animate writes a pivot only on a clip's first image, so each pivot also applies to the frames after it. */
function spreadPivots(regions: readonly Region[]): void {
  const numbered = regions
    .map((region) => ({ region, number: -1, ...splitNumber(region.name ?? '') }))
    .sort((a, b) => a.number - b.number);
  const current = new Map<string, [number, number]>();
  for (const { region, stem } of numbered.toReversed()) if (region.pivot) current.set(stem, region.pivot);
  for (const { region, stem } of numbered) {
    const pivot = region.pivot ?? current.get(stem);
    if (!pivot) continue;
    current.set(stem, pivot);
    region.pivot = [...pivot];
  }
}
