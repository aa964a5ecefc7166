/** Changes the colours of the skin on show. */

import { UserError } from '../../../shared/base/errors.ts';
import { oklabOf } from '../../../shared/image/oklab.ts';
import type { ColorChange } from '../../../shared/image/recolor.ts';
import { type Mapping, mapColors } from '../../../shared/import/palettes/map-colors.ts';
import { MAX_PALETTE_COLORS, type Palette } from '../../../shared/import/palettes/read-palette.ts';
import { changeColor, copySkin } from '../../../shared/project/edits/skins.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Skin } from '../../../shared/project/schema.ts';
import { currentSkin } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setFolded } from '../../core/view/folding.ts';
import { setView } from '../../core/view/view.ts';

/** Adds a copy of the skin on show, or of the set's own art, and brings its section of the inspector into view. */
export function addSkinToEdit(label: string, name: string, prepare: (skin: Skin) => void): void {
  const from = currentSkin();
  editSet(label, (set) => {
    const skin = copySkin(set, from, from ? `${from.name} ${name}` : name);
    prepare(skin);
    return { skinId: skin.id };
  });
  setView({ showsOverview: false });
  setFolded('skin', false);
}

export function addRecolor(): void {
  addSkinToEdit('recolour', 'recolour', (skin) => {
    skin.colors ??= [];
  });
}

export function editSkin(label: string, change: (skin: Skin) => void): void {
  const id = currentSkin()?.id;
  if (id) editSet(label, (set) => void change(getById(set.skins, id)));
}

export const setColor = (from: string, to: string) => editSkin('change colour', (skin) => changeColor(skin, from, to));

export function setColors(label: string, colors: ColorChange[]): void {
  editSkin(label, (skin) => {
    skin.colors = colors;
  });
}

export function applyPalette(own: string[], palette: Palette, mapping: Mapping): void {
  if (own.length > MAX_PALETTE_COLORS) {
    throw new UserError(
      `The art has ${own.length} colours, and a palette can replace ${MAX_PALETTE_COLORS}; reduce them, or paint the skin as a file.`,
    );
  }
  setColors('apply palette', mapColors(own, palette, mapping));
}

/** Reads #203040, with or without its sign, or in three digits. */
export function parseColor(typed: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1].toLowerCase();
  if (!digits) throw new UserError('Type a colour such as #c03020.');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Below this chroma, a colour looks grey. */
const GREY = 0.03;
const HUE_GROUPS = 8;

/** The greys and then each hue, from dark to light, so that the shades of one cloth lie together. */
export function inRamps(colors: readonly string[]): string[] {
  const rankOf = (color: string) => {
    const [lightness, a, b] = oklabOf(color);
    const turn = (Math.atan2(b, a) / (2 * Math.PI) + 1) % 1;
    return lightness + (Math.hypot(a, b) < GREY ? 0 : 2 + 2 * Math.floor(turn * HUE_GROUPS));
  };
  return colors.toSorted((first, second) => rankOf(first) - rankOf(second));
}
