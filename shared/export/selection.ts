/** Which sequences an export's options chooseSets, and what they and their files are called. */

import { type ClaimStem, stemClaimer } from '../bake/file-names.ts';
import { UserError } from '../base/errors.ts';
import { listed, quoted } from '../base/wording.ts';
import { animationsOf, entryName } from '../project/queries.ts';
import type { AnimationSet, Project } from '../project/schema.ts';
import { bakedName } from '../project/skins.ts';
import type { ChosenSequence, ChosenSet } from './flatten/flat-set.ts';
import type { ExportOptions } from './formats.ts';

export const ownName = ({ animation, facing }: Pick<ChosenSequence, 'animation' | 'facing'>) =>
  facing ? `${animation}_${facing}` : animation;

/** A name that the artist typed is kept before one that is made from a facing. */
function namedSequences(project: Project, set: AnimationSet): Omit<ChosenSequence, 'stem'>[] {
  const animations = animationsOf(project, set);
  const sequences = set.entries.flatMap((entry, index) => {
    const { facings } = animations[index];
    const animation = entryName(project, entry);
    return (facings.length > 0 ? facings : [undefined]).map((it) => ({ entry, animation, facing: it?.name }));
  });
  const typed = new Set(sequences.filter(({ facing }) => !facing).map(ownName));
  const taken = new Set(sequences.map(ownName));
  return sequences.map((sequence) => {
    let name = ownName(sequence);
    if (sequence.facing && typed.has(name)) {
      for (let count = 2; taken.has(name); count++) name = `${ownName(sequence)}_${count}`;
    }
    return { ...sequence, name };
  });
}

/** All of the project is named before any is chosen, so that no export takes the file names of another. */
function everySet(project: Project) {
  const claim = stemClaimer();
  // PixiJS expands braces in a file's name.
  const claimStem: ClaimStem = (name, options) => claim(name.replace(/[{}]/g, '_'), options);
  const plain = project.sets.map((set) => ({ set, skin: undefined }));
  const skinned = project.sets.flatMap((set) => set.skins.map((skin) => ({ set, skin })));
  const sets = [...plain, ...skinned]
    .map(({ set, skin }) => ({ set, skin, stem: claimStem(bakedName(set, skin)) }))
    .map((it): ChosenSet => {
      const named = namedSequences(project, it.set);
      return { ...it, sequences: named.map((each) => ({ ...each, stem: claimStem(`${it.stem}_${each.name}`) })) };
    });
  return { sets: sets.filter(({ sequences }) => sequences.length > 0), claimStem };
}

function requireName(noun: string, wanted: string | undefined, names: (string | undefined)[]): void {
  if (wanted === undefined || names.includes(wanted)) return;
  const choices = listed(names.filter((name) => name !== undefined).map(quoted));
  const wayOut = choices ? `choose from ${choices}` : 'leave that option out';
  throw new UserError(`There is no ${noun} ${quoted(wanted)} to export; ${wayOut}.`);
}

/** `claimStem` names further files. Throws a `UserError` if the options choose nothing. */
export function chooseSets(project: Project, options: ExportOptions) {
  const [set, skin, animation] = [options.set, options.skin, options.animation].map((name) => name?.normalize('NFC'));
  const { facing } = options;
  let { sets, claimStem } = everySet(project);
  if (sets.length === 0) throw new UserError('There is nothing to export; put an animation in a set first.');
  const sequences = () => sets.flatMap((it) => it.sequences);
  const keepSequences = (isKept: (sequence: ChosenSequence) => boolean) =>
    sets.map((it) => ({ ...it, sequences: it.sequences.filter(isKept) })).filter((it) => it.sequences.length > 0);

  const setNames = sets.map((it) => it.set.name);
  requireName('set', set, setNames);
  sets = sets.filter((it) => set === undefined || it.set.name === set);
  const skinNames = sets.map((it) => it.skin?.name);
  requireName('skin', skin, skinNames);
  sets = sets.filter((it) => it.skin?.name === skin);
  const animationNames = sequences().map((it) => it.animation);
  requireName('animation', animation, animationNames);
  sets = keepSequences((it) => animation === undefined || it.animation === animation);
  const facings = sequences().map((it) => it.facing);
  requireName('facing', facing, facings);
  sets = keepSequences((it) => !facing || !it.facing || it.facing === facing);
  return { sets, claimStem };
}
