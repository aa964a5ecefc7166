import { naming, UserError } from '../../shared/base/errors.ts';
import { basename, join } from '../../shared/base/path.ts';
import { listed, plural } from '../../shared/base/wording.ts';
import { exportFromArt } from '../../shared/export/export.ts';
import type { ExportOptions } from '../../shared/export/formats.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { ART_ON_DISK } from '../disk/art/art-files.ts';
import { absolutePath, readBytes } from '../disk/files.ts';
import { exportFolder, WouldOverwrite, writeExport } from '../disk/output/export-output.ts';
import { shortPath, withProgress } from './terminal.ts';

interface ExportFlags extends ExportOptions {
  output?: string;
  force?: boolean;
  json?: boolean;
}

export async function exportCommand(file: string, { output, force, json, ...flags }: ExportFlags): Promise<void> {
  const path = absolutePath(file);
  const options = { ...flags, background: flags.background === 'none' ? undefined : flags.background };
  const project = parseProject(await readBytes(path), path);
  const folder = output ? absolutePath(output) : await exportFolder(path, options.format);
  const { files, notices, artFiles } = await withProgress(`Exporting ${basename(path)}`, () =>
    naming(basename(path), () => exportFromArt(project, (source) => loadSource(ART_ON_DISK, source), options)),
  );
  const { removals } = await writeExport(folder, { format: options.format, files, artFiles }, { force }).catch(
    (error) => {
      throw error instanceof WouldOverwrite ? new UserError(error.message.replace(/\.$/, ' with --force.')) : error;
    },
  );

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
