/** Turns what the library reads into a `PsdDocument`. */
import {
  getCompositeImageData,
  getLayerImageData,
  getLayerMaskImageData,
  getLayerRealMaskImageData,
  initializeCanvas,
  type Layer,
  type LayerMaskData,
  type PixelData,
  type Psd,
  readPsd,
} from 'ag-psd';
import { UserError } from '../../../base/errors.ts';
import { areaOf, type Rect } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import type { Image } from '../../../image/image.ts';
import { CMYK_CONVERTED, DEPTH_ROUNDED, profileNotices } from '../raster/color-profile.ts';
import { damaged } from '../raster/errors.ts';
import { COLOR_MODE, checkPixelSize, leastChannelBytes, type PsdHeader, readPsdHeader } from './checks.ts';
import type { Mask, PsdDocument, PsdLayer } from './document.ts';
import { blendOf, savedState, timelineOf, timelineStates, undrawnParts } from './settings.ts';

const MAX_LAYERS = 10_000;
const MAX_DEPTH = 64;
const CHANNEL = { firstColor: 0, mask: -2, realMask: -3 };

// Left alone, the library would ask a canvas for its pixel buffers.
initializeCanvas(
  () => {
    throw new Error('A PSD is read without a canvas.');
  },
  (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4) }) as ImageData,
);

export function parsePsd(bytes: Uint8Array, file: string, notices: Notices): PsdDocument {
  const header = readPsdHeader(bytes, file);
  const psd = orDamaged(file, () =>
    readPsd(bytes, {
      useRawData: true,
      useImageData: true,
      skipThumbnail: true,
      skipLinkedFilesData: true,
      totalMemoryLimit: bytes.length * 8,
    }),
  );
  for (const notice of colorNotices(psd, header)) notices.add(notice);
  const timeline = timelineOf(psd);

  const layers: PsdLayer[] = [];
  function add(stored: Layer, parent?: PsdLayer): PsdLayer {
    const depth = parent ? parent.depth + 1 : 0;
    if (layers.length >= MAX_LAYERS || depth >= MAX_DEPTH) {
      throw new UserError(
        `${file} has over ${MAX_LAYERS} layers, or groups over ${MAX_DEPTH} deep; merge some of them.`,
      );
    }
    const layer: PsdLayer = {
      name: stored.name ?? '',
      depth,
      parent,
      saved: savedState(stored),
      states: timelineStates(stored, timeline?.activeId),
      blend: blendOf(stored),
      isClipped: stored.clipping === true,
      undrawn: undrawnParts(stored),
      ...pixelsOfLayer(stored, header, file),
    };
    layers.push(layer);
    layer.children = stored.children?.map((child) => add(child, layer));
    return layer;
  }
  // Photoshop allows no layers in the other modes, and the library would not apply their palette to one.
  const hasLayers = header.mode !== COLOR_MODE.bitmap && header.mode !== COLOR_MODE.indexed;
  const stack = hasLayers ? (psd.children ?? []).map((stored) => add(stored)) : [];
  const isMerged = stack.length === 0 || psd.imageResources?.versionInfo?.hasRealMergedData !== false;
  const decodeMerged = () => orDamaged(file, () => toImage(getCompositeImageData(psd) as PixelData));
  return {
    file,
    width: header.width,
    height: header.height,
    stack,
    layers,
    timeline,
    ...(isMerged && { decodeMerged }),
  };
}

function orDamaged<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw damaged(file, 'PSD');
  }
}

function colorNotices({ imageResources }: Psd, { mode, depth }: PsdHeader): string[] {
  return [
    ...(depth === 16 ? [DEPTH_ROUNDED] : []),
    ...(mode === COLOR_MODE.cmyk ? [CMYK_CONVERTED] : profileNotices(imageResources?.iccProfile)),
  ];
}

function toImage({ width, height, data }: PixelData): Image {
  if (data.BYTES_PER_ELEMENT === 1) return { width, height, data: new Uint8Array(data.buffer) };
  const rounded = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) rounded[at] = Math.round(data[at] / 257);
  return { width, height, data: rounded };
}

function rectOf({ left = 0, top = 0, right = 0, bottom = 0 }: Layer | LayerMaskData): Rect {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

function pixelsOfLayer(stored: Layer, header: PsdHeader, file: string): Rect & Pick<PsdLayer, 'masks' | 'decode'> {
  const channelOf = (wanted: number) => stored.rawData?.channels.find(({ id }) => id === wanted);
  const decoder = (rect: Rect, channelId: number, decode: (layer: Layer) => PixelData | undefined) => () => {
    if (areaOf(rect) === 0) return undefined;
    checkPixelSize(`The layer ${quoted(stored.name ?? '')} of ${file}`, rect, header);
    const channel = channelOf(channelId);
    if (!channel?.data || channel.data.length < leastChannelBytes(rect, header, channel.compression))
      throw damaged(file, 'PSD');
    return orDamaged(file, () => toImage(decode(stored) as PixelData));
  };
  const maskOf = (mask: LayerMaskData | undefined, channelId: number, decode: typeof getLayerImageData): Mask[] => {
    if (!mask || mask.disabled || !channelOf(channelId)) return [];
    const [rect, density] = [rectOf(mask), stored.mask?.userMaskDensity ?? 1];
    return [{ ...rect, outside: mask.defaultColor ?? 0, density, decode: decoder(rect, channelId, decode) }];
  };
  const rect = rectOf(stored.children ? {} : stored);
  return {
    ...rect,
    masks: [
      ...maskOf(stored.mask, CHANNEL.mask, getLayerMaskImageData),
      ...maskOf(stored.realMask, CHANNEL.realMask, getLayerRealMaskImageData),
    ],
    decode: decoder(rect, CHANNEL.firstColor, getLayerImageData),
  };
}
