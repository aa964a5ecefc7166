import assert from 'node:assert/strict';
import { mapColors, mappingsFor } from '../../shared/import/palettes/map-colors.ts';
import { readPalette } from '../../shared/import/palettes/read-palette.ts';
import { PALETTE_FILES } from '../support/palettes.ts';
import { mutateBytes } from './mutate.ts';
import { amongOtherBytes, type Target, unlessRefused } from './target.ts';

const OWN = ['#102030', '#00ff00', '#ffffff'];

export const PALETTE_TARGET: Target = {
  name: 'palette',
  share: 2,
  make: (random) => mutateBytes(random.pick(Object.values(PALETTE_FILES)), random),
  async check(input) {
    const palette = await unlessRefused(() => readPalette(input, 'a.pal'));
    assert.deepEqual(await unlessRefused(() => readPalette(amongOtherBytes(input), 'a.pal')), palette);
    if (!palette) return false;
    for (const color of palette.colors) assert.match(color, /^#[\da-f]{6}$/);
    for (const mapping of mappingsFor(OWN, palette))
      for (const { to } of mapColors(OWN, palette, mapping)) assert(palette.colors.includes(to));
    return true;
  },
};
