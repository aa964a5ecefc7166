/** Packing, against maxrects-packer and free-tex-packer-core with the same padding and page limit. */

import type { PackInput, PackOutput } from './bake/pack-sample.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { interleave } from './support/measure.ts';
import { atLeast, atMost, figure, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const BIN_RULES = ['BestShortSideFit', 'BestLongSideFit', 'BestAreaFit', 'BottomLeftRule', 'ContactPointRule'];
const PEER_SETTINGS = {
  'maxrects-packer': ['MAX_AREA', 'MAX_EDGE', 'FILL_WIDTH'].flatMap((logic) => [`${logic} smart`, `${logic} fixed`]),
  'free-tex-packer': [
    ...['Smart', 'SmartArea', 'Square', 'SquareArea'].map((method) => `MaxRectsPacker ${method}`),
    ...BIN_RULES.map((rule) => `MaxRectsBin ${rule}`),
  ],
};
const SEED = 1;
const [FEW, MANY, MOST] = sized([200, 2000, 10_000], [16, 40, 80]);

export const ROW_COUNTS = { node: 4 };

export default async function packing(): Promise<Row[]> {
  const sample = await inFreshProcess<PackInput, PackOutput>(new URL('./bake/pack-sample.ts', import.meta.url));

  // At 2,000 a setting takes seconds or minutes, so each peer goes on with the one that did best at 200.
  const few = { Flipbake: (await sample({ count: FEW, seed: SEED, contender: 'Flipbake' })).occupancy };
  for (const [peer, settings] of Object.entries(PEER_SETTINGS)) {
    let best = { contender: '', occupancy: 0 };
    for (const contender of settings.map((setting) => `${peer} ${setting}`)) {
      const { occupancy } = await sample({ count: FEW, seed: SEED, contender });
      if (occupancy > best.occupancy) best = { contender, occupancy };
    }
    few[best.contender] = best.occupancy;
  }

  const many: Record<string, number> = {};
  const timeOf = (contender: string) => async () => {
    const { ms, occupancy } = await sample({ count: MANY, seed: SEED, contender });
    many[contender] = occupancy;
    return ms;
  };
  const { most, ...times } = await interleave<string>(
    {
      ...Object.fromEntries(Object.keys(few).map((contender) => [contender, timeOf(contender)])),
      most: async () => (await sample({ count: MOST, seed: SEED, contender: 'Flipbake' })).ms,
    },
    sized(3, 1),
  );

  const occupancyRow = (count: string, { Flipbake, ...peers }: Record<string, number>) =>
    atLeast(
      `Packing ${count} rectangles: occupancy`,
      Flipbake,
      Math.max(...Object.values(peers)),
      listMedians(peers, '%'),
      '%',
    );
  const { Flipbake, ...peerTimes } = times;
  return [
    occupancyRow('200', few),
    occupancyRow('2,000', many),
    atLeast(
      'Packing 2,000 rectangles: speed',
      Math.min(...Object.values(peerTimes)) / Flipbake,
      25,
      listMedians(times, 'ms'),
    ),
    atMost('Packing 10,000 against 2,000', most / Flipbake, 10, `${figure(most)} and ${figure(Flipbake)} ms`),
  ];
}
