import { type Bounds, type DestroyOptions, Point, type PointData, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Layer } from '../../index.ts';
import { type Edges, includeLayer, RADIANS_PER_DEGREE } from '../layer-bounds.ts';
import type { PixiAtlas } from './assets.ts';

/** A player, or an instance of a crowd. */
export interface Layered {
  readonly layerCount: number;
  layer(index: number, out: Partial<Layer>): Layer;
}

const scratchLayer: Partial<Layer> = {};
const scratchEdges: Edges = { left: 0, top: 0, right: 0, bottom: 0 };
const NO_EDGES: Edges = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
const scratchPoint = new Point();

/** Where a texture lies about its sprite's position. One that draws nothing has its place in `orig`. */
const areaOf = ({ trim, orig }: Texture) => (trim?.width ? trim : orig);

/**
 * A sprite whose textures are shared, differ in size, and lie anywhere about its position. While it wears parts, a
 * child draws each layer, and its own texture draws nothing but measures them all.
 */
export class DrawingSprite extends Sprite {
  #dressed: { layers: DrawingSprite[]; outline: Texture } | undefined;

  /** Shows a character, or with `undefined` nothing. */
  show(atlas: PixiAtlas, character: Layered | undefined): void {
    const count = character?.layerCount ?? 0;
    if (character && count > 1) this.#showLayers(atlas, character);
    else this.texture = character ? atlas.drawing(character.layer(0, scratchLayer)) : atlas.blank;
    // Spare children stay, since adding or removing one makes PixiJS rebuild its batches.
    const layers = this.#dressed?.layers;
    if (layers)
      for (let index = count > 1 ? count : 0; index < layers.length; index++) layers[index].texture = atlas.blank;
  }

  #showLayers(atlas: PixiAtlas, character: Layered): void {
    // A new `Texture` would listen to the blank's source, which would then keep it for ever.
    this.#dressed ??= { layers: [], outline: Object.create(atlas.blank, { orig: { value: new Rectangle() } }) };
    const { layers, outline } = this.#dressed;
    const edges = Object.assign(scratchEdges, NO_EDGES);
    for (let index = 0; index < character.layerCount; index++) {
      const layer = character.layer(index, scratchLayer);
      layers[index] ??= this.#addLayer(index);
      const child = layers[index];
      child.texture = atlas.drawing(layer);
      child.roundPixels = this.roundPixels;
      child.rotation = layer.angle * RADIANS_PER_DEGREE;
      child.position.set(layer.originX, layer.originY);
      child.pivot.set(layer.originX, layer.originY);
      if (child.texture !== atlas.blank) includeLayer(edges, layer);
    }
    this.texture = outline;
    if (edges.left > edges.right) this.#resize(outline.orig, 0, 0, 0, 0);
    else this.#resize(outline.orig, edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top);
  }

  #addLayer(index: number): DrawingSprite {
    this.allowChildren = true;
    const child = new DrawingSprite({ label: 'layer', eventMode: 'none', roundPixels: this.roundPixels });
    child.measurable = false;
    return this.addChildAt(child, index);
  }

  #resize(area: Rectangle, x: number, y: number, width: number, height: number): void {
    if (x === area.x && y === area.y && width === area.width && height === area.height) return;
    area.x = x;
    area.y = y;
    area.width = width;
    area.height = height;
    this.onViewUpdate();
  }

  /** The bounds are those of the drawing. A `Sprite` would give a rectangle that starts at its anchor. */
  protected override updateBounds(): void {
    const { x, y, width, height } = areaOf(this.texture);
    const bounds = this._bounds;
    bounds.minX = x - this.anchor.x * width;
    bounds.minY = y - this.anchor.y * height;
    bounds.maxX = bounds.minX + width;
    bounds.maxY = bounds.minY + height;
  }

  // Up to 8.6, PixiJS measures and hit-tests a sprite through these two, which would ignore `bounds`.
  addBounds(bounds: Bounds): void {
    if (this.texture === this.#dressed?.outline) {
      const { left, top, right, bottom } = this.texture.orig;
      bounds.addFrame(left, top, right, bottom);
    } else {
      const { minX, minY, maxX, maxY } = this.bounds;
      bounds.addFrame(minX, minY, maxX, maxY);
    }
  }

  override containsPoint(point: PointData): boolean {
    if (this.texture === this.#dressed?.outline) {
      return this.#dressed.layers.some((child) => {
        child.updateLocalTransform();
        return child.containsPoint(child.localTransform.applyInverse(point, scratchPoint));
      });
    }
    const { minX, minY, maxX, maxY } = this.bounds;
    return point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY;
  }

  // A `Sprite` remembers a width or height, and rescales each new texture to it. These setters set the scale once.
  override get width(): number {
    return super.width;
  }

  override set width(width: number) {
    this._setWidth(width, this.texture.width);
  }

  override get height(): number {
    return super.height;
  }

  override set height(height: number) {
    this._setHeight(height, this.texture.height);
  }

  /** Textures belong to the asset, so they stay whatever the options say. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    for (const child of this.#dressed?.layers ?? []) child.destroy();
    this.texture = Texture.EMPTY;
    super.destroy(options);
  }
}
