import { type Bounds, type DestroyOptions, type PointData, Sprite, Texture } from 'pixi.js';

/** A sprite whose textures are shared, differ in size, and lie anywhere about its position. */
export class DrawingSprite extends Sprite {
  /** The bounds are those of the drawing. A `Sprite` would give a rectangle that starts at its anchor. */
  protected override updateBounds(): void {
    const { x, y, width, height } = this.texture.trim ?? this.texture.orig;
    const bounds = this._bounds;
    bounds.minX = x - this.anchor.x * width;
    bounds.minY = y - this.anchor.y * height;
    bounds.maxX = bounds.minX + width;
    bounds.maxY = bounds.minY + height;
  }

  // Up to 8.6, PixiJS measures and hit-tests a sprite through these two, which would ignore `bounds`.
  addBounds(bounds: Bounds): void {
    const { minX, minY, maxX, maxY } = this.bounds;
    bounds.addFrame(minX, minY, maxX, maxY);
  }

  override containsPoint({ x, y }: PointData): boolean {
    const { minX, minY, maxX, maxY } = this.bounds;
    return x >= minX && x < maxX && y >= minY && y < maxY;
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
    this.texture = Texture.EMPTY;
    super.destroy(options);
  }
}
