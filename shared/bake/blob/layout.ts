import type { Rect, Size } from '../../base/geometry.ts';
import type { Page, PageImage } from '../../runtime/index.ts';

/** Where a sprite's pixels are: its rectangle in a page, and that rectangle's place in the untrimmed sprite. */
export interface Placed extends Rect {
  page: number;
  offsetX: number;
  offsetY: number;
}

export const NOTHING_PLACED: Placed = { page: 0, x: 0, y: 0, width: 0, height: 0, offsetX: 0, offsetY: 0 };

/** All that `compile` knows of pixels. A bake's layout points at packed pages, the editor's at the source images. */
export interface Layout {
  /** At least one. */
  pages: readonly (PageImage & Partial<Page>)[];
  /** By sprite id, and by `partSpriteId` for the parts' drawings. A sprite that is left out is drawn as nothing. */
  sprites: ReadonlyMap<string, Placed>;
  /** The size of the drawings on the pages relative to the art, 1 by default. `sprites` is already scaled. */
  scale?: number;
  premultiplied?: boolean;
  /** The name of each sound's baked file, by its id. A sound that is left out is not named in the blob. */
  sounds?: ReadonlyMap<string, string>;
}

export const BLANK_PAGE: Size = { width: 1, height: 1 };
