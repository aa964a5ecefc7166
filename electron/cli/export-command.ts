import { naming, UserError } from '../../shared/base/errors.ts';
import { basename, join } from '../../shared/base/path.ts';
import { listed, plural } from '../../shared/base/wording.ts';
import { exportFromArt } from '../../shared/export/export.ts';
import type { ExportOptions } from '../../shared/export/formats.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { ArtScope } from '../disk/art/art-scope.ts';
import { filesToProtect, scopedFiles } from '../disk/art/scoped-files.ts';
import { absolutePath, readBytes } from '../disk/files.ts';
import { exportFolder, planExport } from '../disk/output/export-output.ts';
import { applyPlan } from '../disk/output/plan.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import { shortPath, withProgress } from './terminal.ts';

interface ExportFlags extends ExportOptions, AllowFlag {
  output?: string;
  force?: boolean;
  json?: boolean;
}

export async function exportCommand(
  file: string,
  { output, force, json, allow, ...flags }: ExportFlags,
): Promise<void> {
  const path = absolutePath(file);
  const options = { ...flags, background: flags.background === 'none' ? undefined : flags.background };
  const project = parseProject(await readBytes(path), path);
  const folder = output ? absolutePath(output) : await exportFolder(path, options.format);
  const scope = await ArtScope.ofProject(path, trustOf({ allow }));
  const disk = scopedFiles(scope);
  const {
    files,
    groups,
    notices,
    artFiles: linked,
  } = await withProgress(`Exporting ${basename(path)}`, () =>
    naming(basename(path), () =>
      exportFromArt(project, (source) => loadSource(disk, source), options, { readSound: disk.read }),
    ),
  );
  const artFiles = await filesToProtect(scope, linked);
  const plan = await planExport(folder, {
    project: path,
    format: options.format,
    files,
    groups,
    artFiles,
    claimsEqualFiles: true,
  });
  if (plan.inTheWay.length > 0 && !force) {
    const atStake = plan.inTheWay.map(({ name, reason }) => `${join(folder, name)}, which ${reason}`).join(', and ');
    const them = plan.inTheWay.length === 1 ? 'it' : 'them';
    throw new UserError(
      `The export would write over ${atStake}; move ${them}, export into another folder, or force the export with --force.`,
    );
  }
  await applyPlan(plan);
  const { removals } = plan;

  if (json) {
    const written = files.map(({ name, bytes }) => ({ file: shortPath(join(folder, name)), bytes: bytes.length }));
    const report = {
      format: options.format,
      folder: shortPath(folder),
      files: written,
      removals: removals.map(shortPath),
      notices,
    };
    console.log(JSON.stringify(report, null, 2));
    return;
  }
  for (const notice of notices) console.error(`${basename(path)}: ${notice}`);
  const removed = removals.length > 0 ? `; removed ${plural(removals.length, 'stale file')}` : '';
  console.log(`${shortPath(folder)}: ${listed(files.map(({ name }) => name))}${removed}`);
}
