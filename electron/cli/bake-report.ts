/** What `flipbake bake --json` says of one project. `docs/reference/command-line.md` lists the keys. */

import type { BakedFile, BakedSet } from '../../shared/bake/bake.ts';
import { languageOf } from '../../shared/bake/names-files.ts';
import { describeFailure } from '../../shared/base/errors.ts';
import { join } from '../../shared/base/path.ts';
import { sentenceOf } from '../../shared/check/problem.ts';
import type { DiskBake } from '../disk/bake/bake-project.ts';
import { shortPath } from './terminal.ts';

function setReport(folder: string, { blob, pages, pageSizes, sounds, names, occupancy, atlas }: BakedSet) {
  const fileReport = ({ name, bytes }: BakedFile) => ({ file: shortPath(join(folder, name)), bytes: bytes.length });
  return {
    ...fileReport(blob),
    pages: pageSizes.map((size, index) => ({ ...(pages[index] && fileReport(pages[index])), ...size })),
    ...(sounds && { sounds: sounds.map(fileReport) }),
    ...(atlas && { atlas }),
    ...Object.fromEntries((names ?? []).map((file) => [languageOf(file.name), fileReport(file).file])),
    occupancy,
  };
}

/** With `isCheck`, `writes` and `removals` are what a bake would do. */
export function bakeReport(path: string, bake: DiskBake, isCheck = false) {
  const writes = bake.plan.writes.map((write) => shortPath(write.path));
  const removals = bake.plan.removals.map(shortPath);
  const changed = isCheck ? 'stale' : 'baked';
  return {
    project: shortPath(path),
    status: writes.length + removals.length > 0 ? changed : 'up-to-date',
    ...(bake.failures.length > 0 && { status: 'failed', error: bake.failures.join('\n') }),
    writes,
    removals,
    sets: bake.sets.map((set) => setReport(bake.folder, set)),
    notices: bake.notices,
    warnings: bake.warnings.map((warning) => ({ check: warning.check, message: sentenceOf(warning) })),
  };
}

export function failureReport(path: string, error: unknown) {
  return { project: shortPath(path), status: 'failed', error: describeFailure(error) };
}
