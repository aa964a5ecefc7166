import { basename, extname } from 'pathe';
import { PROJECT_EXTENSION, type Project } from './schema.ts';

export function isProjectPath(path: string): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION);
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** The project with every link to art passed through `convert`. */
export function mapPaths(project: Project, convert: (path: string) => string): Project {
  const convertFiles = <Link extends { path: string; sequence: string[] }>(link: Link): Link => ({
    ...link,
    path: convert(link.path),
    sequence: link.sequence.map((path) => convert(path)),
  });
  return {
    ...project,
    ...(project.backdrop && { backdrop: { ...project.backdrop, path: convert(project.backdrop.path) } }),
    sources: project.sources.map(convertFiles),
    sets: project.sets.map((set) => ({
      ...set,
      skins: set.skins.map((skin) => ({
        ...skin,
        sheets: skin.sheets.map(convertFiles),
      })),
    })),
  };
}
