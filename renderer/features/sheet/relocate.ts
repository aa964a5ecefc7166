import { basename } from '../../../shared/base/path.ts';
import { relinkSource } from '../../../shared/project/edits/sources.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { loadArt } from '../../core/art/art.ts';
import { currentSource, edit } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';

/** Asks where the current source's file is now. For a sequence, that is its folder. */
export async function relocate(): Promise<void> {
  const source = currentSource() as Source;
  const isSequence = source.sequence.length > 0;
  const [chosen] = await host.pickFiles(isSequence ? 'folder' : 'art');
  if (!chosen) return;
  const found = new Set((await host.surveyArt({ paths: [chosen] })).map(({ path }) => path));
  const frames = filesOf(source)
    .map((file) => `${chosen}/${basename(file)}`)
    .filter((file) => found.has(file));
  const [path = `${chosen}/${basename(source.path)}`, ...sequence] = isSequence ? frames : [chosen];
  await loadArt({ ...source, path, sequence });
  edit(`relocate ${basename(source.path)}`, (project) => relinkSource(project, source.id, { path, sequence }));
}
