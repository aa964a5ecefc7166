/** Proposes a slot and a name for a part's file, and a place among the others for a new slot. */
import { dirname } from '../base/path.ts';
import { wordsIn } from '../project/edits/skins.ts';
import { stemOf } from '../project/paths.ts';

/** Words that name slots, from back to front. The body lies at null. */
const LAYERS = [
  'shadow',
  'wing tail back behind',
  null,
  'head face nose ear eye eyebrow',
  'underwear sock',
  'feet foot shoe boot',
  'leg trouser pant skirt short bottom',
  'torso shirt top dress robe clothe clothing outfit',
  'armour armor jacket coat vest',
  'arm shoulder belt glove hand',
  'cape cloak neck scarf backpack quiver',
  'beard moustache mustache',
  'hair',
  'glasses mask accessory accessorie',
  'hat helm helmet hood headgear',
  'shield',
  'weapon tool item',
  'effect fx',
].map((words) => words?.split(' '));

const BODY = LAYERS.indexOf(undefined);
const WEAPON =
  /^((long|short|great|broad)?(sword|bow)|dagger|knife|spear|axe|mace|staff|wand|club|hammer|gun|crossbow)$/;
const BEHIND = /^(back|behind|bg)$/;
/** These describe the file, and not the part. */
const NOISE = /^(oversized?|sheet|spritesheet|sprites?|parts?|layers?|png|front|fg)$/;

const layerOfWord = (word: string) =>
  LAYERS.findIndex((words) => words?.some((it) => word === it || word === `${it}s`));
const lowerWords = (text: string) => wordsIn(text).map((word) => word.toLowerCase());

/** Where a slot of this name usually lies: below 0 is behind the body. Undefined for a name that does not say. */
export function usualDepth(slotName: string): number | undefined {
  const words = lowerWords(slotName);
  if (words.some((word) => BEHIND.test(word))) return -1;
  const layer = words.map(layerOfWord).find((index) => index >= 0);
  return layer === undefined ? undefined : layer - BODY;
}

export interface PartName {
  slot: string;
  name: string;
  /** The slot is one that the set has, or has a name that slots usually have. */
  isKnown: boolean;
}

/** The words of a file's name and of each of its folders, the nearest first, without those of the body's file. */
function wordsApart(path: string, bodyPath: string): string[][] {
  const [folders, bodyFolders] = [path, bodyPath].map((each) => dirname(each).split('/'));
  const apart = folders.findIndex((folder, index) => folder !== bodyFolders[index]);
  const own = apart < 0 ? [] : folders.slice(apart);
  const shared = new Set([stemOf(bodyPath), ...(apart < 0 ? [] : bodyFolders.slice(apart))].flatMap(lowerWords));
  // Folders that are far from the body's say nothing about the part.
  return [stemOf(path), ...own.reverse().slice(0, 3)].map((text) =>
    lowerWords(text).filter((word) => !shared.has(word) && !NOISE.test(word)),
  );
}

/** `hair-long.png`, `long_hair.png`, `hair/long.png` and `hair/long/walk.png` are all `long` in `hair`. */
export function proposePartName(path: string, bodyPath: string, slotNames: readonly string[]): PartName {
  const levels = wordsApart(path, bodyPath).filter((words) => words.length > 0);
  const slotIn = (words: string[]) =>
    slotNames.find((name) => lowerWords(name).length > 0 && lowerWords(name).every((word) => words.includes(word))) ??
    words.find((word) => layerOfWord(word) >= 0 && !BEHIND.test(word));
  const [file = [stemOf(path)], folder] = levels;
  // A file that is named only `pants` is a part of the folder `legs`.
  const first = file.length === 1 && folder && slotIn(folder) ? 1 : 0;
  const level = levels.findIndex((words, index) => index >= first && slotIn(words));
  const found = level < 0 ? undefined : slotIn(levels[level]);
  const isWeapon = file.some((word) => WEAPON.test(word));
  const slot = found ?? (isWeapon ? 'weapon' : (folder?.join('-') ?? file[0]));

  const words =
    level < 0
      ? file
      : levels
          .slice(0, level + 1)
          .reverse()
          .flat();
  const rest = [...new Set(words)].filter((word) => !lowerWords(slot).includes(word));
  // The far half of a part is worn with its near half, so it needs a slot of its own.
  const side = found && rest.find((word) => BEHIND.test(word));
  return {
    slot: side ? `${slot}-${side}` : slot,
    name: rest.filter((word) => word !== side).join('-') || slot,
    isKnown: found !== undefined || isWeapon,
  };
}
