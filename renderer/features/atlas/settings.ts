import { setBakeSetting } from '../../../shared/project/edits/sets.ts';
import type { BakeSettings } from '../../../shared/project/schema.ts';
import { editSet } from '../../core/document/set-edits.ts';

/** The label and the help text of each bake setting. */
export const SETTINGS: Record<keyof BakeSettings, { label: string; help: string }> = {
  scale: { label: 'Scale', help: 'Draw large and bake at the game’s size. Pivots and boxes follow.' },
  extraScales: { label: 'Also bake at', help: 'Factors of the scale, each baked to files such as hero@2x.' },
  alphaThreshold: { label: 'Alpha threshold', help: 'Trimming also cuts edges that are this faint, from 0 to 254.' },
  multipleOfFour: { label: 'Multiple of 4', help: 'Sides that block compression can take.' },
  trim: { label: 'Trim', help: 'Cuts away each sprite’s empty border. Nothing moves in the game.' },
  pageLimit: { label: 'Page limit', help: 'The longest side of a page. What does not fit starts another.' },
  powerOfTwo: { label: 'Power of two', help: 'Sides of 256, 512, 1024 and so on, as some engines need for mipmaps.' },
  embed: { label: 'Embed pages', help: 'Puts the pages in the blob, so a game loads one file.' },
  padding: { label: 'Padding', help: 'Clear pixels between drawings.' },
  extrusion: { label: 'Extrusion', help: 'Repeats each drawing’s edge, so smoothing never picks up a neighbour.' },
  bleed: { label: 'Colour bleed', help: 'Colours the clear pixels beside a drawing, against dark fringes.' },
  premultiply: { label: 'Premultiplied alpha', help: 'For engines that blend that way.' },
};

export function changeSetting<Name extends keyof BakeSettings>(name: Name, value: BakeSettings[Name]): void {
  editSet(`change ${SETTINGS[name].label.toLowerCase()}`, (set) => setBakeSetting(set, name, value));
}
