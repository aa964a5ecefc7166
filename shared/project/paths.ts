import { basename, extname, isAbsolute, resolve } from 'pathe';
import { PROJECT_EXTENSION, type Project } from './schema.ts';

export function isProjectPath(path: string): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION);
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** The `//server/share` that a path on a Windows network starts with. */
export function shareOf(path: string): string | undefined {
  return /^\/\/[^/]+\/[^/]+/.exec(path)?.[0];
}

/**
 * Resolves a link from the project's folder. On a Windows network the result stays on that folder's share. It never
 * leads to another share, because merely looking at one makes Windows log in to its server.
 */
export function resolveLink(folder: string, link: string): string {
  const share = isAbsolute(link) ? '' : (shareOf(folder) ?? '');
  return share + resolve('/', folder.slice(share.length), link);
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
