/** The words that artists use in the names of files and folders. */

export interface Word {
  /** In lower case. */
  text: string;
  start: number;
  end: number;
}

/** Splits at separators, capitals and digits: `HeroKnight_attack2` has four words, and `GIFs` has one. */
export function wordsIn(name: string): Word[] {
  return [...name.matchAll(/\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\d+|[\p{L}\p{M}]+/gu)].map(
    ({ 0: text, index }) => ({
      text: text.toLowerCase(),
      start: index,
      end: index + text.length,
    }),
  );
}

export const textsIn = (name: string) => wordsIn(name).map(({ text }) => text);

/** Equal for names that differ only in letter case and separators. */
export const nameKey = (name: string) => textsIn(name).join('');

const anyOf = (words: string, ending = '') => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})${ending}$`);

/** Allows `attacks`, `running` and `died`. */
const INFLECTION = '(?:s|e?d|[bgmnpt]?ing)?';

const ONE_SHOT = anyOf(
  `.*attack atk .*slash stab thrust strike swing punch kick bite combo shoot shot throw .*cast parry shriek roar
   (?:take|get)?hit .*hurt damage .*death die dying dead defeat faint destroy explode explosion
   .*jump land roll dash dodge (?:d[ie]s)?appear vanish (?:de|re)?spawn teleport open close pickup heal reload`,
  INFLECTION,
);
const CYCLE = anyOf(
  `idle stand walk run sprint move moving fly swim climb crawl crouch duck fall .*slide sliding glide hover float
   push pull carry sit sleep block defend guard aim charge dance talk cheer stun dizzy dig`,
  INFLECTION,
);
const FACING = anyOf('(?:up|down|north|south)?(?:left|right|east|west) up down north south front back side');
/** These come before an action, and are not the name of a character. */
const MANNER = anyOf('double wall air ledge light heavy special melee ranged? take get fast slow high low');
/** These tell how art is stored, and not what it shows. */
const PACKAGING = anyOf(
  `png gif webp bmp psd ase aseprite sprite sheet spritesheet strip frame pose anim animation sequence image img
   texture graphic gfx art asset export source src file individual separated? single transparent hd sd`,
  's?',
);

export const isAction = (word: string) => ONE_SHOT.test(word) || CYCLE.test(word);
export const isFacing = (word: string) => FACING.test(word);
export const isManner = (word: string) => MANNER.test(word);
export const isNumber = (word: string) => /^\d+$/.test(word);
export const isPackaging = (word: string) => PACKAGING.test(word);

export const actionsIn = (name: string) => textsIn(name).filter(isAction);
export const hasAction = (name: string) => textsIn(name).some(isAction);

export function namesOneShot(name: string): boolean {
  const words = textsIn(name);
  return words.some((word) => ONE_SHOT.test(word)) && !words.some((word) => /^(loop|idle)/.test(word));
}

/** The name that is most plainly the character at rest: `idle` before `crouch idle`, and that before `stand`. */
export function restingName(names: readonly string[]): string | undefined {
  const byLength = names.toSorted((a, b) => textsIn(a).length - textsIn(b).length);
  return byLength.find((name) => textsIn(name).includes('idle')) ?? names.find((name) => /^stand(ing)?$/i.test(name));
}

/** Whether a folder only tells how its art is stored or finished, as `PNG`, `32x32` and `With Outline` do. */
export function isPackagingFolder(name: string): boolean {
  const rest = name.replace(
    /(with(out)?|no)[\s_-]*(outline|shadow|effect)s?|outlined?|\d+\s?(x\s?\d*|px)|\bx\d+/gi,
    ' ',
  );
  return textsIn(rest).every(isPackaging) && textsIn(name).length > 0;
}

const ADVERTISING = anyOf('preview screenshot mockup thumbnail showcase promo coupon', 's?');

/** Whether a file or folder shows a pack off, and is not art for a game. */
export const isPreviewName = (name: string) =>
  textsIn(name).some((word) => ADVERTISING.test(word)) || /^(sample|example|demo)s?$/i.test(name);
