import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalize } from '../../../shared/base/path.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { ROOT } from './hosts.ts';

/**
 * Copies the sample without its attack's motion, window, sound and effect. That leaves one sheet and four animations
 * that stay in place, which is what tests of other things want.
 */
export function copyKnight(folder: string): void {
  cpSync(join(ROOT, 'dist/sample'), folder, { recursive: true });
  const path = join(folder, 'knight.flipbake');
  const omitted = ['motion', 'windows', 'sound', 'sounds', 'effect'];
  const project = JSON.parse(readFileSync(path, 'utf8'), (key, value) => {
    if (omitted.includes(key)) return undefined;
    return key === 'points' ? value.filter(({ name }) => name !== 'tip') : value;
  });
  // The spark is the last of each.
  for (const list of [project.sources, project.animations, project.sets[0].entries]) list.pop();
  const file = normalize(path);
  writeFileSync(path, serializeProject(parseProject(Buffer.from(JSON.stringify(project)), file), file));
}
