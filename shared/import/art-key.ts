import type { ArtLink } from './load-source.ts';

/** Equal for links that give the same pixels. */
export function artKey({ path, sequence, leftOut, layers, key }: ArtLink): string {
  const visibility = layers.map((layer) => [layer.path, layer.visible]);
  return JSON.stringify([path, sequence, leftOut, visibility, key?.color, key?.tolerance]);
}
