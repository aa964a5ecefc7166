/** Parts of the window that the artist can fold away. They are remembered between runs. */

import { preferences, setPreferences, usePreferences } from './preferences.ts';

export type InspectorSection = 'skin' | 'frame' | 'motion' | 'layers' | 'shapes' | 'animation' | 'sets';
export type Foldable = 'sheet' | 'upper-strip' | InspectorSection;

export const isFolded = (part: Foldable, { folded } = preferences()) => folded.includes(part);

export const useIsFolded = (part: Foldable) => usePreferences((state) => isFolded(part, state));

export function setFolded(part: Foldable, folds: boolean): void {
  if (folds === isFolded(part)) return;
  setPreferences(({ folded }) => ({ folded: folds ? [...folded, part] : folded.filter((other) => other !== part) }));
}
