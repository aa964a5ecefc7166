/** Describes new and linked sources alike, so that a drop can be compared with what the project has. */

import { scaleIn, splitNumber } from '../../base/numbered-names.ts';
import { dirname } from '../../base/path.ts';
import { bodySourcesOf } from '../../project/queries.ts';
import type { AnimationSet, Project, Source } from '../../project/schema.ts';
import type { Cutout } from '../../slice/sprites/cutout.ts';
import { isDescriptionPath, isUnityMetaPath } from '../art-kind.ts';
import type { FoundFile } from '../batch.ts';
import type { ArtLink } from '../load-source.ts';
import type { Draft } from './drafts.ts';
import { artStem, isFileName, labelOf } from './names.ts';
import { type Place, placesOf } from './places.ts';
import type { Study } from './study.ts';

/** How art is stored. Of two copies of an animation, the earlier form is kept: it says more, or needs less guessing. */
export const FORMS = ['document', 'atlas', 'sequence', 'sheet', 'gif'] as const;

export interface Located extends Place {
  path: string;
  form: (typeof FORMS)[number];
  /** The hashes of its drawings. */
  drawings: string[];
  /** The names of its own animations. */
  tags: string[];
  /** The dropped folder that holds it. */
  folder?: string;
}

/** A source that the project has. */
export interface Known extends Located {
  source: Source;
  sets: AnimationSet[];
}

/** A new source, or one of the characters on it. */
export interface Member extends Located {
  /** Unique in the drop. */
  key: string;
  /** Its label, without what it shares with the others of its proposed set. */
  shortLabel?: string;
  drafts: Draft[];
  /** Whether its animations are the rows or columns of a sheet. */
  isLines: boolean;
  /** Whether it is one of several characters on its sheet. */
  sharesSheet: boolean;
  /** Whether its animations were moved here from a source that stays in register with another set. */
  isGuest?: boolean;
}

interface Subject {
  link: ArtLink;
  cutouts: readonly Cutout[];
  clips?: Source['clips'];
  folder?: string;
}

function formOf({ link, clips }: Subject): Located['form'] {
  if (link.sequence.length > 0) return 'sequence';
  if (!clips || isUnityMetaPath(link.path)) return 'sheet';
  if (isDescriptionPath(link.path)) return 'atlas';
  return /\.(gif|webp|a?png)$/i.test(link.path) ? 'gif' : 'document';
}

/** Places the new sources, in the order of their studies, and those of the project. */
export function locate(
  studies: readonly Study[],
  found: readonly FoundFile[],
  project: Project,
): { located: Located[]; known: Known[] } {
  const folders = new Map(found.map(({ path, folder }) => [path, folder]));
  const subjects = studies.map(
    (study): Subject => ({ ...study, clips: study.animated?.clips, folder: folders.get(study.link.path) }),
  );
  const linked = project.sources.map(
    (source): Subject => ({ link: source, cutouts: source.sprites, clips: source.clips }),
  );
  const all = [...subjects, ...linked];
  const hasSequences = all.some(({ link }) => link.sequence.length > 0);
  const withPlainArt = new Set(all.flatMap(({ link: { path } }) => (scaleIn(artStem(path)) ? [] : dirname(path))));
  const files = all.map(({ link: { path, sequence }, cutouts, folder }, index) => {
    const stem = artStem(path);
    const isSequence =
      sequence.length > 0 ||
      (formOf(all[index]) === 'sheet' && cutouts.length === 1 && isFrameName(stem, hasSequences));
    const isLoose = !folder && index < subjects.length;
    const label = isSequence ? labelOf(splitNumber(stem).stem) : labelOf(stem) || (isLoose ? stem : '');
    // `@2x` beside plain art is a variant of it. Loose files all join one set, so there it stays in the name.
    const scale = withPlainArt.has(dirname(path)) ? scaleIn(stem) : '';
    return { path, isSequence, isLoose, ...(isLoose ? { label: label + scale } : { label, scale }) };
  });
  const located = placesOf(files).map((place, index): Located => {
    const { link, cutouts, clips, folder } = all[index];
    return {
      ...place,
      path: link.path,
      form: files[index].isSequence ? 'sequence' : formOf(all[index]),
      drawings: cutouts.filter(({ ink }) => ink[2] > 0).map(({ hash }) => hash),
      tags: clips?.flatMap(({ name }) => (name && !isFileName(name, link.path) ? name : [])) ?? [],
      folder,
    };
  });
  const shown = project.sets.map((set) => new Set(bodySourcesOf(project, set).map(({ path }) => path)));
  const known = located.splice(subjects.length).map((file, index) => ({
    ...file,
    source: project.sources[index],
    sets: project.sets.filter((_, at) => shown[at].has(file.path)),
  }));
  return { located, known };
}

/** Whether a single drawing is numbered as a frame. `jump_01` is, but `tree2` only among sequences. */
function isFrameName(stem: string, hasSequences: boolean): boolean {
  const label = labelOf(stem);
  return splitNumber(label).number !== undefined && (hasSequences || /(?<!\d)0\d*\)?$/.test(label));
}
