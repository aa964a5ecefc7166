import { type DestroyOptions, Sprite, Texture } from 'pixi.js';

/** A sprite whose textures are shared, differ in size, and lie anywhere about its position. */
export class DrawingSprite extends Sprite {
  /** What is drawn, where a `Sprite` would give a rectangle that starts at its anchor. */
  protected override updateBounds(): void {
    const { minX, minY, maxX, maxY } = this.visualBounds;
    this._bounds.set(minX, minY, maxX, maxY);
  }

  // A `Sprite` would keep a size by changing its scale with every frame. These set the scale once, as a container does.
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
