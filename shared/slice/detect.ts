import { applyColorKey } from '../image/color-key.ts';
import type { Image } from '../image/image.ts';
import type { ColorKey } from '../project/schema.ts';
import { detectBackground } from './background.ts';
import type { RuledSlicing } from './cut.ts';
import { suggestGrid } from './suggest-grid.ts';

export interface Detection {
  key?: ColorKey;
  /** For the image with `key` applied: one to five, the best first. */
  proposals: RuledSlicing[];
}

export function detectSheet(image: Image, fileName?: string): Detection {
  const key = detectBackground(image);
  return { ...(key && { key }), proposals: proposeSlicings(applyColorKey(image, key), fileName) };
}

export function proposeSlicings(image: Image, _fileName?: string): RuledSlicing[] {
  return [suggestGrid(image), { by: 'islands', merge: 2 }];
}
