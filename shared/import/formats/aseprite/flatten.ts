/** Draws a frame's cels and groups into one image. */

import type { Rect } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { BLENDS, type Blend, multiply, NORMAL } from '../../../image/blend.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import { inflateExactly } from '../../../image/zlib/inflate.ts';
import { damaged } from './byte-reader.ts';
import type { AsepriteDocument, CelTiles, Layer, Palette, Tileset } from './document.ts';
import type { CelStep, Step } from './draw-order.ts';

/** The value of an empty cell, in tilesets where tile 0 is a drawing. */
const NO_TILE = 0xffffffff;

/** Gives a picture's pixel as 0xAABBGGRR, from its index in reading order. */
type Colors = (index: number) => number;

/** Where and how one layer is being drawn. */
interface Brush {
  canvas: Uint32Array;
  blend: Blend;
  opacity: number;
}

export class Flattener {
  private readonly tilePixels = new Map<Tileset, Uint8Array>();
  private readonly hasBackground: boolean;
  private lackedColors = false;

  constructor(
    private readonly document: AsepriteDocument,
    shown: Set<Layer>,
    private readonly notices: Notices,
  ) {
    this.hasBackground = [...shown].some((layer) => layer.isBackground);
  }

  flatten(steps: Step[], palette: Palette): Image {
    const { width, height, bytesPerPixel, transparentIndex } = this.document;
    const image = createImage(width, height);
    const canvas = pixelsOf(image);
    // The transparent index is never drawn, yet on a background layer it shows its colour.
    if (bytesPerPixel === 1 && this.hasBackground) canvas.fill(palette[transparentIndex] ?? 0);
    this.drawSteps(steps, canvas, palette);
    if (this.lackedColors) this.notices.add('Pixels whose colour is missing from the palette were left transparent.');
    return image;
  }

  private drawSteps(steps: Step[], canvas: Uint32Array, palette: Palette): void {
    const { width, height } = this.document;
    for (const step of steps) {
      const { name, blendMode, opacity, isBackground } = step.layer;
      if (!BLENDS[blendMode])
        this.notices.addItem('Layers with an unknown blend mode were drawn as Normal', quoted(name));
      const brush = { canvas, blend: BLENDS[blendMode] ?? BLENDS[NORMAL], opacity };
      if ('children' in step) {
        const group = new Uint32Array(canvas.length);
        this.drawSteps(step.children, group, palette);
        this.paint(brush, { x: 0, y: 0, width, height }, (x, y) => group[y * width + x]);
      } else {
        if (!isBackground) brush.opacity = multiply(step.cel.opacity, opacity);
        this.drawCel(step, brush, palette);
      }
    }
  }

  private drawCel(step: CelStep, brush: Brush, palette: Palette): void {
    const { layer, cel, content } = step;
    if (content.kind === 'tiles') {
      this.drawTiles(step, content, brush, palette);
      return;
    }
    const { kind, width, height, bytes } = content;
    const size = width * height * this.document.bytesPerPixel;
    const colors = this.colorsOf(kind === 'raw' ? bytes : this.inflate(bytes, size, layer), palette);
    this.paint(brush, { x: cel.x, y: cel.y, width, height }, (x, y) => colors(y * width + x));
  }

  private drawTiles({ layer, cel }: CelStep, tilemap: CelTiles, brush: Brush, palette: Palette): void {
    const tileset = this.document.tilesets.get(layer.tilesetId ?? -1);
    if (!tileset) throw damaged(this.document.file, `the tileset of layer ${quoted(layer.name)} is missing`);
    const { width, height, count, bytes } = tileset;
    if (!bytes) {
      this.notices.addItem('Layers whose tileset is in another file were left out', quoted(layer.name));
      return;
    }
    const size = width * height * count * this.document.bytesPerPixel;
    const pixels = this.tilePixels.get(tileset) ?? this.inflate(bytes, size, layer);
    this.tilePixels.set(tileset, pixels);
    const colors = this.colorsOf(pixels, palette);
    const cells = new Uint32Array(this.inflate(tilemap.bytes, tilemap.width * tilemap.height * 4, layer).buffer);
    const { masks } = tilemap;
    const idShift = 31 - Math.clz32(masks.id & -masks.id);

    let lackedTiles = false;
    cells.forEach((cell, at) => {
      const id = (cell & masks.id) >>> idShift;
      if (tileset.zeroIsEmpty ? id === 0 : cell === NO_TILE) return;
      if (id >= count) {
        lackedTiles = true;
        return;
      }
      const place = { x: cel.x + (at % tilemap.width) * width, y: cel.y + Math.floor(at / tilemap.width) * height };
      this.paint(brush, { ...place, width, height }, (x, y) => {
        const across = cell & masks.flipX ? width - 1 - x : x;
        const down = cell & masks.flipY ? height - 1 - y : y;
        if (!(cell & masks.diagonal)) return colors((id * height + down) * width + across);
        return down < width && across < height ? colors((id * height + across) * width + down) : 0;
      });
    });
    if (lackedTiles) this.notices.addItem('Tiles missing from their tileset left gaps in layers', quoted(layer.name));
  }

  /** Blends `area` onto the canvas, clipped to its edges. `colorAt` takes coordinates within `area`. */
  private paint({ canvas, blend, opacity }: Brush, area: Rect, colorAt: (x: number, y: number) => number): void {
    const { width, height } = this.document;
    const left = Math.max(area.x, 0);
    const right = Math.min(area.x + area.width, width);
    const bottom = Math.min(area.y + area.height, height);
    if (left >= right) return;
    for (let y = Math.max(area.y, 0); y < bottom; y++) {
      for (let x = left, at = y * width + left; x < right; x++, at++) {
        const color = colorAt(x - area.x, y - area.y);
        if (color >>> 0 > LAST_TRANSPARENT) canvas[at] = blend(canvas[at] | 0, color | 0, opacity);
      }
    }
  }

  private colorsOf(pixels: Uint8Array, palette: Palette): Colors {
    const { bytesPerPixel, transparentIndex } = this.document;
    if (bytesPerPixel === 4) {
      const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
      return (index) => view.getInt32(index * 4, true);
    }
    if (bytesPerPixel === 2) return (index) => (pixels[index * 2] * 0x010101) | (pixels[index * 2 + 1] << 24);
    return (index) => {
      const entry = pixels[index];
      if (entry === transparentIndex) return 0;
      if (entry < palette.length) return palette[entry] | 0;
      this.lackedColors = true;
      return 0;
    };
  }

  private inflate(stream: Uint8Array, size: number, layer: Layer): Uint8Array {
    const contents = inflateExactly(stream, size);
    if (!contents)
      throw damaged(this.document.file, `the pixels of layer ${quoted(layer.name)} do not unpack as stated`);
    return contents;
  }
}
