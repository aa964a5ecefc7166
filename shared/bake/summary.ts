import type { BakedSet } from './bake.ts';

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

/** Such as: knight.flipbin 1.1 kB · atlas 128 × 96, 91% full. */
export function summarizeSet({ blob, pages, pageSizes, occupancy, atlas: shared }: BakedSet): string {
  const [{ width, height }] = pageSizes;
  const sizes = pageSizes.length === 1 ? `atlas ${width} × ${height}` : `${pageSizes.length} atlas pages`;
  const where = shared ? `, shared as ${shared}` : '';
  const atlas = pages.length === 0 ? `${sizes}, embedded` : sizes + where;
  return `${blob.name} ${formatBytes(blob.bytes.length)} · ${atlas}, ${Math.round(occupancy * 100)}% full`;
}
