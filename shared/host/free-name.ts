import { foldCase } from '../bake/file-names.ts';
import { stemOf } from '../project/paths.ts';
import { PROJECT_EXTENSION } from '../project/schema.ts';

/** The name to suggest for a project in a folder that has the files `taken`: "hero 2.flipbake" if "hero" is there. */
export function freeProjectName(name: string, taken: string[]): string {
  const used = new Set(taken.map(foldCase));
  let free = name;
  for (let count = 2; used.has(foldCase(free)); count++) free = `${stemOf(name)} ${count}${PROJECT_EXTENSION}`;
  return free;
}
