/** Describes new and linked sources alike, so that a drop can be compared with what the project has. */

import { splitNumber } from '../../base/numbered-names.ts';
import { basename } from '../../base/path.ts';
import { stemOf } from '../../project/paths.ts';
import { sourcesOf } from '../../project/queries.ts';
import type { AnimationSet, Project, Source } from '../../project/schema.ts';
import type { Cutout } from '../../slice/sprites/cutout.ts';
import { isDescriptionPath, isUnityMetaPath } from '../art-kind.ts';
import type { ArtLink } from '../load-source.ts';
import type { Draft } from './drafts.ts';
import { labelOf } from './names.ts';
import { type Place, placesOf } from './places.ts';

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
  drafts: Draft[];
  /** Whether its animations are the rows or columns of a sheet. */
  isLines: boolean;
  /** Whether it is one of several characters on its sheet. */
  sharesSheet: boolean;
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

/** Places the new `subjects` and the project's sources. */
export function locate(subjects: readonly Subject[], project: Project): { located: Located[]; known: Known[] } {
  const linked = project.sources.map(
    (source): Subject => ({ link: source, cutouts: source.sprites, clips: source.clips }),
  );
  const all = [...subjects, ...linked];
  const hasSequences = all.some(({ link }) => link.sequence.length > 0);
  const files = all.map(({ link: { path, sequence }, cutouts, folder }, index) => {
    const isSequence =
      sequence.length > 0 ||
      (hasSequences && formOf(all[index]) === 'sheet' && cutouts.length === 1 && isCounted(path));
    const label = labelOf(isSequence ? splitNumber(basename(path)).stem : stemOf(path));
    return { path, label, isSequence, isLoose: !folder && index < subjects.length };
  });
  const located = placesOf(files).map((place, index): Located => {
    const { link, cutouts, clips, folder } = all[index];
    return {
      ...place,
      path: link.path,
      form: files[index].isSequence ? 'sequence' : formOf(all[index]),
      drawings: cutouts.filter(({ ink }) => ink[2] > 0).map(({ hash }) => hash),
      tags: clips?.flatMap(({ name }) => name ?? []) ?? [],
      folder,
    };
  });
  const shown = project.sets.map((set) => new Set(sourcesOf(project, set).map(({ path }) => path)));
  const known = located.splice(subjects.length).map((file, index) => ({
    ...file,
    source: project.sources[index],
    sets: project.sets.filter((_, at) => shown[at].has(file.path)),
  }));
  return { located, known };
}

/** Whether its name ends in a frame's number, and not in a size. */
const isCounted = (path: string) => splitNumber(labelOf(stemOf(path))).number !== undefined;
