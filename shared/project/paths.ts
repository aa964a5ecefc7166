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
  return {
    ...project,
    ...(project.backdrop && { backdrop: { ...project.backdrop, path: convert(project.backdrop.path) } }),
    sources: project.sources.map((source) => ({
      ...source,
      path: convert(source.path),
      sequence: source.sequence.map((path) => convert(path)),
    })),
    sets: project.sets.map((set) => ({
      ...set,
      skins: set.skins.map((skin) => ({
        ...skin,
        sheets: skin.sheets.map((sheet) => ({ ...sheet, path: convert(sheet.path) })),
      })),
    })),
  };
}
