/** A whole bake of 500 frames, from PNG bytes to PNG bytes, against free-tex-packer-core. */

import { type ArtPlan, writeArt } from './bake/art.ts';
import type { BakeInput, BakeOutput } from './bake/bake-sample.ts';
import type { CommandInput } from './bake/command-sample.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { interleave } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const FRAMES = sized(500, 20);

/** The peer's quickest way: no rotation, no extrusion and no search for duplicates. Its padding goes on every side. */
const PEER = { width: 4096, height: 4096, padding: 1, allowRotation: false, detectIdentical: false };

const CONTENDERS: Record<string, BakeInput['contender']> = {
  Flipbake: { ours: { padding: 2, extrusion: 0, bleed: false } },
  'free-tex-packer Smart': { peer: { ...PEER, packer: 'MaxRectsPacker', packerMethod: 'Smart' } },
  'free-tex-packer BottomLeftRule': { peer: { ...PEER, packer: 'MaxRectsBin', packerMethod: 'BottomLeftRule' } },
};

export const ROW_COUNTS = { node: 8 };

export default async function wholeBakes(): Promise<Row[]> {
  const sample = await inFreshProcess<BakeInput, BakeOutput>(new URL('./bake/bake-sample.ts', import.meta.url));
  const command = await inFreshProcess<CommandInput, unknown>(new URL('./bake/command-sample.ts', import.meta.url));

  async function compare(plan: ArtPlan, rounds: number): Promise<Row[]> {
    const folder = writeArt(plan);
    await command({ folder, command: 'import' });
    const sizes: Record<string, number> = {};
    const timers = Object.entries(CONTENDERS).map(([name, contender]) => [
      name,
      async () => {
        const { ms, pageBytes } = await sample({ folder, contender, check: !(name in sizes) });
        sizes[name] = pageBytes / 1000;
        return ms;
      },
    ]);
    const times = await interleave<string>(Object.fromEntries(timers), rounds);
    const againstBestPeer = ({ Flipbake, ...peers }: Record<string, number>) =>
      Flipbake / Math.min(...Object.values(peers));
    const work = `A whole bake of ${plan.frames} frames of ${plan.side} px, ${plan.style} art`;
    return [
      atLeast(`${work}: speed`, 1 / againstBestPeer(times), plan.side > 64 ? 4 : 2, listMedians(times, 'ms')),
      atMost(`${work}: page bytes`, 100 * againstBestPeer(sizes), 100, listMedians(sizes, 'kB'), '%'),
    ];
  }

  const rows: Row[] = [];
  for (const side of sized([64, 256], [16, 32])) {
    for (const style of ['pixel', 'soft'] as const)
      rows.push(...(await compare({ style, side, frames: FRAMES }, sized(side === 64 ? 5 : 3, 1))));
  }
  return rows;
}
