import { basename, contains, extname, isOnShare, resolve, rootOf } from '../base/path.ts';
import { PROJECT_EXTENSION, type Project, type Source } from './schema.ts';

export function isProjectPath(path: string): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION);
}

/** Unity adds `.meta` to a picture's name, and needs `.txt` after an atlas's. */
const DOUBLE_EXTENSION = /\.(?:[a-z]{3,4}\.meta|atlas\.txt)$/i;

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return basename(path, DOUBLE_EXTENSION.exec(path)?.[0] ?? extname(path));
}

/** Resolves a path to write to from the project's folder. It never leads to a share other than that folder's. */
export function resolveLink(folder: string, link: string): string {
  const path = resolve(folder, link);
  return isOnShare(path) && !contains(rootOf(folder), path) ? path.slice(1) : path;
}

/** The project with every link to art passed through `convert`. */
export function mapPaths(project: Project, convert: (path: string) => string): Project {
  const convertFiles = <Link extends { path: string; sequence: string[] }>(link: Link): Link => ({
    ...link,
    path: convert(link.path),
    sequence: link.sequence.map((path) => convert(path)),
  });
  const convertArt = <Art extends Pick<Source, 'path' | 'sequence' | 'maps'>>(art: Art): Art => ({
    ...convertFiles(art),
    ...(art.maps && { maps: art.maps.map(convertFiles) }),
  });
  return {
    ...project,
    ...(project.backdrop && { backdrop: { ...project.backdrop, path: convert(project.backdrop.path) } }),
    sources: project.sources.map((source) => ({
      ...convertArt(source),
      ...(source.pages && { pages: source.pages.map((page) => ({ ...page, path: convert(page.path) })) }),
    })),
    sounds: project.sounds.map((sound) => ({ ...sound, path: convert(sound.path) })),
    sets: project.sets.map((set) => ({
      ...set,
      skins: set.skins.map((skin) => ({
        ...skin,
        sheets: skin.sheets.map(convertArt),
      })),
      slots: set.slots.map((slot) => ({
        ...slot,
        parts: slot.parts.map((part) => ({ ...part, sheets: part.sheets.map(convertArt) })),
      })),
    })),
  };
}
