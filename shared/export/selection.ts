/** Applies an export's options to choose its sets and sequences, and names them and their files. */

import { type ClaimStem, claimSetStems, stemClaimer } from '../bake/file-names.ts';
import { UserError } from '../base/errors.ts';
import { listed, quoted } from '../base/wording.ts';
import { animationsOf, entryName } from '../project/queries.ts';
import type { AnimationSet, Project } from '../project/schema.ts';
import type { ChosenSequence, ChosenSet } from './flatten/flat-set.ts';
import type { ExportOptions } from './formats.ts';

export const defaultName = ({ animation, facing }: Pick<ChosenSequence, 'animation' | 'facing'>) =>
  facing ? `${animation}_${facing}` : animation;

/**
 * Names each sequence of a set. If a name such as walk_left is also an animation's own name, the animation keeps it and
 * the facing gets a number.
 */
function namedSequences(project: Project, set: AnimationSet): Omit<ChosenSequence, 'stem'>[] {
  const animations = animationsOf(project, set);
  const sequences = set.entries.flatMap((entry, index) => {
    const { facings } = animations[index];
    const animation = entryName(project, entry);
    return (facings.length > 0 ? facings : [undefined]).map((it) => ({ entry, animation, facing: it?.name }));
  });
  const typed = new Set(sequences.filter(({ facing }) => !facing).map(defaultName));
  const taken = new Set(sequences.map(defaultName));
  return sequences.map((sequence) => {
    let name = defaultName(sequence);
    if (sequence.facing && typed.has(name)) {
      for (let count = 2; taken.has(name); count++) name = `${defaultName(sequence)}_${count}`;
    }
    return { ...sequence, name };
  });
}

/** Names the whole project before anything is chosen, so that a file has the same name whatever else is exported. */
function everySet(project: Project) {
  const claim = stemClaimer();
  // PixiJS expands braces in a file's name.
  const claimStem: ClaimStem = (name, options) => claim(name.replace(/[{}]/g, '_'), options);
  const sets = claimSetStems(project.sets, claimStem).map(({ set, skin, stem }): ChosenSet => {
    const named = namedSequences(project, set);
    return { set, skin, stem, sequences: named.map((each) => ({ ...each, stem: claimStem(`${stem}_${each.name}`) })) };
  });
  return { sets: sets.filter(({ sequences }) => sequences.length > 0), claimStem };
}

function requireName(noun: string, wanted: string | undefined, names: (string | undefined)[]): void {
  if (wanted === undefined || names.includes(wanted)) return;
  const choices = listed(names.filter((name) => name !== undefined).map(quoted));
  const wayOut = choices ? `choose from ${choices}` : 'leave that option out';
  throw new UserError(`There is no ${noun} ${quoted(wanted)} to export; ${wayOut}.`);
}

/**
 * Throws a `UserError` if the options choose nothing. Use the returned `claimStem` to name any further files. `groups` are
 * those of the whole project.
 */
export function chooseSets(project: Project, options: ExportOptions) {
  const [set, skin, animation] = [options.set, options.skin, options.animation].map((name) => name?.normalize('NFC'));
  const { facing, allSkins } = options;
  let { sets, claimStem } = everySet(project);
  if (sets.length === 0) throw new UserError('There is nothing to export; put an animation in a set first.');
  const groups = sets.flatMap(({ stem, sequences }) => [stem, ...sequences.map((it) => it.stem)]);
  const sequences = () => sets.flatMap((it) => it.sequences);
  const keepSequences = (isKept: (sequence: ChosenSequence) => boolean) =>
    sets.map((it) => ({ ...it, sequences: it.sequences.filter(isKept) })).filter((it) => it.sequences.length > 0);

  const setNames = sets.map((it) => it.set.name);
  requireName('set', set, setNames);
  sets = sets.filter((it) => set === undefined || it.set.name === set);
  const skinNames = sets.map((it) => it.skin?.name);
  requireName('skin', skin, skinNames);
  sets = sets.filter((it) => allSkins || it.skin?.name === skin);
  const animationNames = sequences().map((it) => it.animation);
  requireName('animation', animation, animationNames);
  sets = keepSequences((it) => animation === undefined || it.animation === animation);
  const facings = sequences().map((it) => it.facing);
  requireName('facing', facing, facings);
  sets = keepSequences((it) => !facing || !it.facing || it.facing === facing);
  return { sets, claimStem, groups };
}
