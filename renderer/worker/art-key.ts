import type { ArtLink } from '../../shared/import/load-source.ts';

/** Equal for links that give the same pixels. */
export function artKey({ path, sequence, key }: ArtLink): string {
  return [path, ...sequence, key?.color, key?.tolerance].join('\0');
}
