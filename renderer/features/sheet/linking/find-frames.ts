/** Finds a sequence's files in a folder, even if they were renamed. */

import { Cancelled, UserError } from '../../../../shared/base/errors.ts';
import { basename } from '../../../../shared/base/path.ts';
import { compareNames } from '../../../../shared/base/sorting.ts';
import { isUnityMetaPath } from '../../../../shared/import/art-kind.ts';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { filesOf } from '../../../../shared/project/queries.ts';
import type { Source } from '../../../../shared/project/schema.ts';
import { type LinkedFiles, leaveOut, siblingTest } from '../../../../shared/project/sequences.ts';
import { host } from '../../../core/host/host.ts';
import { pixels } from '../../../core/worker/client.ts';
import { asJob } from '../../../core/worker/jobs.ts';

/** Undefined for a picture that cannot be read, since it may have nothing to do with the sequence. */
async function hashOf(path: string, { key }: Source): Promise<string | undefined> {
  try {
    return (await pixels.describeImages({ ...linkTo(path), key }))[0].hash;
  } catch (error) {
    if (error instanceof Cancelled || !(error instanceof UserError)) throw error;
    return undefined;
  }
}

/** A picture for each frame that has one with the same pixels, in the frames' order. */
async function findByPixels(source: Source, pictures: string[]): Promise<string[]> {
  const wanted = source.sprites.filter(({ retired }) => !retired).map(({ hash }) => hash);
  const found: { path: string; hash: string }[] = [];
  for (const path of pictures) {
    const hash = await hashOf(path, source);
    if (hash !== undefined && wanted.includes(hash)) found.push({ path, hash });
  }
  // Another sequence in the folder may share a drawing, so files that are numbered like the most others come first.
  const paths = found.map(({ path }) => path);
  const ranked = found
    .map((file) => ({ ...file, company: paths.filter(siblingTest(file.path)).length }))
    .sort((a, b) => b.company - a.company);
  return wanted.flatMap((hash) => {
    const index = ranked.findIndex((file) => file.hash === hash);
    return index < 0 ? [] : ranked.splice(index, 1)[0].path;
  });
}

/** Throws a `UserError` if the folder has no such sequence. */
export async function findFrames(source: Source, folder: string): Promise<LinkedFiles> {
  const survey = await host.surveyArt({ paths: [folder] });
  const isFrame = ({ kind, gives }: (typeof survey)[number]) =>
    isUnityMetaPath(source.path) ? gives : kind === 'picture' || kind === 'animation';
  const paths = survey.filter(isFrame).map(({ path }) => path);
  const pictures = new Set(paths.sort(compareNames));
  const named = filesOf(source)
    .map((file) => `${folder}/${basename(file)}`)
    .filter((file) => pictures.has(file));
  const isWhole = named.length === filesOf(source).length;
  const drawn = isWhole ? [] : await asJob('Looking for the frames', () => findByPixels(source, paths));

  const isRenamed = drawn.length > 1 && drawn.some((path) => !named.includes(path));
  const [path, ...sequence] = isRenamed ? drawn : named;
  if (sequence.length === 0) {
    const first = basename(source.path);
    throw new UserError(`${basename(folder)} has no files with the names or the drawings of the sequence of ${first}.`);
  }
  // A renamed frame that was also repainted joins by its number, unless the sequence was only a part of its files.
  const link = { path, sequence, leftOut: isRenamed ? [] : source.leftOut };
  if (isRenamed && source.leftOut) leaveOut(link, paths);
  return link;
}
