import { UserError } from '../base/errors.ts';
import { groupedBy } from '../base/groups.ts';
import { quoted } from '../base/wording.ts';
import type { AnimationSet, Project, Skin } from '../project/schema.ts';
import { bakedName } from '../project/skins.ts';

/** Windows reserves these names for devices, with any extension. */
const RESERVED = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])\s*(\.|$)/i;

/** Even at four bytes per character, this leaves room for numbers, a suffix and an extension within 255 bytes. */
const MAX_CHARACTERS = 56;

/**
 * Turns an artist's text into a file name, without extension, that every system and web server accepts and that cannot
 * leave its folder.
 */
export function safeStem(name: string): string {
  const stem = [...name]
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/[\p{Cc}<>:"/\\|?*#%]/gu, '_')
    .replace(/^[. ]|[. ]$/g, '_');
  return RESERVED.test(stem) ? `_${stem}` : stem;
}

/**
 * Two paths give the same result if a file system that ignores letter case and Unicode form would treat them as one.
 */
export function foldCase(path: string): string {
  // It goes through upper case because some letters have two lower-case forms: σ and ς are both Σ.
  return path.normalize('NFC').toUpperCase().toLowerCase();
}

/**
 * Returns a file stem that differs, on every file system, from all that it returned before. With a `suffix`, such as a
 * page's number, `name` must be a stem that it returned earlier, and the result is not truncated.
 */
export type ClaimStem = (name: string, options?: { suffix?: string }) => string;

export function stemClaimer(): ClaimStem {
  const claimed = new Set<string>();
  return (name, { suffix } = {}) => {
    const wanted = suffix ? name + suffix : safeStem(name);
    let stem = wanted;
    for (let count = 2; claimed.has(foldCase(stem)); count++) stem = `${wanted}_${count}`;
    claimed.add(foldCase(stem));
    return stem;
  };
}

/** Every set and then every skin, each with its baked name. */
function setsAndSkins(sets: readonly AnimationSet[]) {
  const plain = sets.map((set) => ({ set, skin: undefined }));
  const skinned = sets.flatMap((set) => set.skins.map((skin) => ({ set, skin })));
  return [...plain, ...skinned].map(({ set, skin }) => ({ set, skin, name: bakedName(set, skin) }));
}

export const hasEntries = (set: AnimationSet) => set.entries.length > 0;

/** The name in each blob that a bake of the project gives. */
export const bakedNames = ({ sets }: Project) => setsAndSkins(sets.filter(hasEntries)).map(({ name }) => name);

/** Lists the skins whose baked name is also that of a set or an earlier skin. A game could not tell the two apart. */
export function bakedNameClashes(sets: readonly AnimationSet[]) {
  const describe = ({ set, skin }: { set: AnimationSet; skin?: Skin }) =>
    skin ? `skin ${quoted(skin.name)} of ${quoted(set.name)}` : `set ${quoted(set.name)}`;
  return [...groupedBy(setsAndSkins(sets.filter(hasEntries)), ({ name }) => name)].flatMap(
    ([name, [first, ...others]]) =>
      others.map((other) => ({
        ...other,
        subject: `The ${describe(other)}`,
        fault: `The ${describe(first)} and the ${describe(other)} would both be ${quoted(name)}; rename one of them.`,
      })),
  );
}

/** Names the files of every set and then every skin, so that a skin never takes the stem that a set would have had. */
export function claimSetStems(sets: readonly AnimationSet[], claimStem: ClaimStem) {
  const [clash] = bakedNameClashes(sets);
  if (clash) throw new UserError(clash.fault);
  return setsAndSkins(sets).map((each) => ({ ...each, stem: claimStem(each.name) }));
}

/** Names a set's pages hero.png, hero-2.png and so on. `stem` must have been claimed already. */
export function claimPageName(stem: string, index: number, claimStem: ClaimStem): string {
  return `${index === 0 ? stem : claimStem(stem, { suffix: `-${index + 1}` })}.png`;
}
