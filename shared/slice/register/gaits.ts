/** What the name of a file or an animation says about where its drawings stand. */

const STILL = /\b(idle|stand|stance|breath|wait)/;
const WALKING = /\b(walk|run|move|sprint)/;
const ALOFT = /\b(jump|leap|hop|fall|fly|flight|air|hover|float|glide|swim|climb|wall|ledge|hang)/;

/** From the best to the worst guide to where a character stands. */
export const GAITS = ['still', 'walking', 'other', 'aloft'] as const;
export type Gait = (typeof GAITS)[number];

export function gaitOf(name: string): Gait {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/\P{L}+/gu, ' ')
    .toLowerCase();
  if (ALOFT.test(words)) return 'aloft';
  return STILL.test(words) ? 'still' : WALKING.test(words) ? 'walking' : 'other';
}
