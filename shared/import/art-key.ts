import type { ArtLink } from './load-source.ts';

/** Equal for links that decode to the same images, before any colour key. */
export function fileKey({ path, sequence, layers }: ArtLink): string {
  return JSON.stringify([path, sequence, layers.map((layer) => [layer.path, layer.visible])]);
}

/** Equal for links that give the same pixels. */
export function artKey(link: ArtLink): string {
  return `${fileKey(link)} ${link.key?.color} ${link.key?.tolerance}`;
}
