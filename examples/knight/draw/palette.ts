/** Every colour of the knight, by the letter that stands for it in bitmaps. Shadows are tinted violet. */
export const PALETTE = {
  '#': 0x17111f, // outline
  // Steel
  W: 0xffffff,
  L: 0xd0deee,
  M: 0x91a4c8,
  D: 0x5d6896,
  K: 0x33335a,
  // Cape and plume
  P: 0xff9a6b,
  R: 0xee4f48,
  r: 0xb92b47,
  q: 0x7c1e47,
  // Gold
  Y: 0xffe891,
  G: 0xf2b03d,
  g: 0xb8692f,
  // Tabard and shield
  B: 0x4cb4dc,
  b: 0x2f78c4,
  n: 0x2b4694,
  // Leather
  h: 0x63353a,
  // Eyes and sword trail
  E: 0xa6f4ff,
  // Dust
  S: 0xc4c2d4,
  s: 0x8785a3,
} as const;

export type Ink = keyof typeof PALETTE;

export type Palette = Record<Ink, number>;

/** The skin: gilded armour, an emerald cape, a plum tabard and silver trim. */
export const GILDED: Palette = {
  ...PALETTE,
  W: 0xfffbe0,
  L: 0xffdf7e,
  M: 0xe3a548,
  D: 0xa8643a,
  K: 0x55293a,
  P: 0xa9f5a0,
  R: 0x3fcf8e,
  r: 0x1f9480,
  q: 0x1c5566,
  Y: 0xffffff,
  G: 0xd0deee,
  g: 0x8593bd,
  B: 0xc47af0,
  b: 0x8b4bd0,
  n: 0x53308f,
  h: 0x3d2c4d,
  E: 0xb8ffd9,
};

export function isInk(letter: string): letter is Ink {
  return letter in PALETTE;
}

/**
 * The colour of an outline where it falls on another material. It is a dark tone of that material, softer than the
 * outer outline.
 */
export const INNER_LINE: Partial<Record<Ink, Ink>> = {
  W: 'K',
  L: 'K',
  M: 'K',
  D: 'K',
  K: 'K',
  Y: 'h',
  G: 'h',
  g: 'h',
  B: 'K',
  b: 'K',
  n: 'K',
};

/** One tone darker, for limbs on the far side. */
export const SHADED: Partial<Record<Ink, Ink>> = { W: 'L', L: 'M', M: 'D', Y: 'G', G: 'g' };
