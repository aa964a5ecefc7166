/** What the slicing form needs of known layouts and of register. */

import type { Rect } from '../../shared/base/geometry.ts';
import type { Image } from '../../shared/image/image.ts';
import type { ArtLink } from '../../shared/import/load-source.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { AutoSlicing } from '../../shared/project/schema.ts';
import { fitsLayout, layoutFirst, recogniseLayout } from '../../shared/slice/layouts/recognise.ts';
import { registerSheet } from '../../shared/slice/register/register.ts';
import type { Standing } from '../../shared/slice/register/standing.ts';
import { describeCutout } from '../../shared/slice/sprites/apply-slicing.ts';
import type { WorkerArt } from './worker-art.ts';

export function withKnownGrid({ path }: ArtLink, sheet: Image, proposals: AutoSlicing[]): AutoSlicing[] {
  return layoutFirst(recogniseLayout(sheet, { fileName: path }), sheet, proposals);
}

/** The known layout of a sheet, if the link cuts it into that layout's cells. */
export function layoutOf({ path, slicing }: ArtLink, sheet: Image) {
  const layout = recogniseLayout(sheet, { fileName: path });
  return layout && fitsLayout(layout, sheet, slicing) ? layout : undefined;
}

/** A cutout and a pivot for each area. Art of the set that cannot be read is passed over. */
export async function describeWithPivots(art: WorkerArt, link: ArtLink, areas: Rect[], standing: Standing[]) {
  const { images } = await art.get(link);
  const cutouts = areas.map((area) => describeCutout(images[0], area));
  const known = layoutOf(link, images[0])?.pivot;
  if (known) return { cutouts, pivots: cutouts.map(() => known) };
  const others = await Promise.allSettled(
    standing.map(async (each) => ({ ...each, images: (await art.get(each.source)).images })),
  );
  const read = others.flatMap((other) => (other.status === 'fulfilled' ? other.value : []));
  return { cutouts, pivots: registerSheet({ name: stemOf(link.path), images, cutouts, slicing: link.slicing }, read) };
}
