import { UserError } from '../../../shared/base/errors.ts';
import { atlasOf, isPackingSetting, type PackingSettings } from '../../../shared/project/atlases.ts';
import { setAtlasSetting } from '../../../shared/project/edits/atlases.ts';
import { setBakeSetting } from '../../../shared/project/edits/sets.ts';
import type { BakeSettings } from '../../../shared/project/schema.ts';
import { currentSkin } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';

/** The label and the help text of each bake setting. */
export const SETTINGS: Record<keyof BakeSettings, { label: string; help: string }> = {
  scale: { label: 'Scale', help: 'Draw large and bake at the game’s size. Pivots and boxes follow.' },
  extraScales: {
    label: 'Also bake at',
    help: 'Factors of the scale, such as 2 or 0.5. Each gives files like hero@2x.',
  },
  alphaThreshold: { label: 'Alpha threshold', help: 'Trimming also cuts edges that are this faint, from 0 to 254.' },
  multipleOfFour: { label: 'Multiple of 4', help: 'Rounds a page’s sides up, for block compression.' },
  trim: { label: 'Trim', help: 'Cuts away each sprite’s empty border. Nothing moves in the game.' },
  pageLimit: { label: 'Page limit', help: 'The longest side of a page. What does not fit starts another.' },
  powerOfTwo: { label: 'Power of two', help: 'Sides of 256, 512, 1024 and so on, as some engines need for mipmaps.' },
  embed: { label: 'Embed pages', help: 'Puts the pages in the blob, so a game loads one file.' },
  padding: { label: 'Padding', help: 'Clear pixels between drawings.' },
  extrusion: { label: 'Extrusion', help: 'Repeats each drawing’s edge, so smoothing never picks up a neighbour.' },
  bleed: { label: 'Colour bleed', help: 'Colours the clear pixels beside a drawing, against dark fringes.' },
  premultiply: { label: 'Premultiplied alpha', help: 'For engines that blend that way.' },
  webp: {
    label: 'WebP pages',
    help: 'Smaller files of the same pixels, but a slower bake. Not for MonoGame or Unity.',
  },
};

/** A setting of shared pages is changed in their atlas. */
export function changeSetting<Name extends keyof BakeSettings>(name: Name, value: BakeSettings[Name]): void {
  editSet(`change ${SETTINGS[name].label.toLowerCase()}`, (set, project) => {
    const atlas = atlasOf(project, { set, skin: currentSkin() });
    if (atlas && isPackingSetting(name)) setAtlasSetting(atlas, name, value as PackingSettings[typeof name]);
    else setBakeSetting(set, name, value);
  });
}

export const formatScales = (factors: number[]) => factors.map((factor) => `${factor}×`).join(', ');

/** Reads a list such as "2, 0.5" or "@2x 50%". A comma is a decimal one only after a lone 0, as in 0,5. */
export function parseScales(text: string): number[] {
  const words = text.replace(/(?<![\d.])0,(?=\d)/g, '0.').split(/[\s,;]+/);
  const factors = words.filter(Boolean).map((word) => {
    const [, number, unit] = /^@?(\d*\.?\d+)([x×%])?$/i.exec(word) ?? [];
    if (!number) throw new UserError(`"${word}" is not a factor; type numbers such as 2 or 0.5.`);
    return Number(number) / (unit === '%' ? 100 : 1);
  });
  return [...new Set(factors)].filter((factor) => factor !== 1);
}
