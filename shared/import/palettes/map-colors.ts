/** Decides which colour of a palette each colour of some art becomes. */

import { oklabOf } from '../../image/oklab.ts';
import type { ColorChange } from '../../image/recolor.ts';
import type { Palette } from './read-palette.ts';

/**
 * `pairs` follows a strip of two rows. `lightness` keeps the colours that the palette has, and gives the others its
 * remaining ones from dark to light. `nearest` gives each the one that looks most like it.
 */
export type Mapping = 'pairs' | 'lightness' | 'nearest';

/** The strip's pairs with the art's colours first, if either of its rows is mostly those. */
function pairsFor(own: readonly string[], { pairs = [] }: Palette): Map<string, string> | undefined {
  const known = new Set(own);
  const [forward, backward] = [new Map(pairs), new Map(pairs.map(([to, from]) => [from, to]))];
  const matches = (map: Map<string, string>) => [...map.keys()].filter((color) => known.has(color)).length;
  const best = matches(backward) > matches(forward) ? backward : forward;
  return 2 * matches(best) > Math.min(best.size, known.size) ? best : undefined;
}

const without = (colors: readonly string[], others: readonly string[]) => colors.filter((it) => !others.includes(it));

/** The mappings that make sense, the likeliest first. A palette with colours to spare is one to choose from. */
export function mappingsFor(own: readonly string[], palette: Palette): Mapping[] {
  const [lacking, spare] = [without(own, palette.colors), without(palette.colors, own)];
  const isRamp = spare.length > 0 && spare.length <= lacking.length;
  const others: Mapping[] = isRamp ? ['lightness', 'nearest'] : ['nearest', 'lightness'];
  return pairsFor(own, palette) ? ['pairs', ...others] : others;
}

const darkFirst = (colors: readonly string[]) => colors.toSorted((a, b) => oklabOf(a)[0] - oklabOf(b)[0]);

function byLightness(own: readonly string[], { colors }: Palette): Map<string, string> {
  const spare = without(colors, own);
  const [from, to] = [darkFirst(without(own, colors)), darkFirst(spare.length > 0 ? spare : colors)];
  return new Map(from.map((color, rank) => [color, to[Math.floor(((rank + 0.5) * to.length) / from.length)]]));
}

function byNearest(own: readonly string[], { colors }: Palette): Map<string, string> {
  const places = colors.map(oklabOf);
  return new Map(
    own.map((color) => {
      const [lightness, a, b] = oklabOf(color);
      const distances = places.map((place) => Math.hypot(place[0] - lightness, place[1] - a, place[2] - b));
      return [color, colors[distances.indexOf(Math.min(...distances))]];
    }),
  );
}

/** Colours that stay as they are get no change. */
export function mapColors(own: readonly string[], palette: Palette, mapping: Mapping): ColorChange[] {
  const map = { pairs: pairsFor, lightness: byLightness, nearest: byNearest }[mapping](own, palette);
  return own.map((from) => ({ from, to: map?.get(from) ?? from })).filter(({ from, to }) => from !== to);
}
