/** The C# runtime's struct states, against a class for each sprite and against merely reading a number for each. */
import { assemblyOf, buildCSharp, dotnet } from '../../build/scripts/dotnet.ts';
import { clipsBlob } from './sprites/blob.ts';
import { CLIPS, type Instance, isRightFrame, makeInstances, STEP_MS } from './sprites/workload.ts';
import { median } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

export const ROW_COUNTS = { dotnet: 3 };

/** The early rounds let the compiler settle on its fastest code, and are not counted. */
const [WARM_UP, ROUNDS, STEPS] = [sized(20, 1), sized(61, 2), sized(30, 10)];

function measure(instances: Instance[]): Record<string, number> {
  const blob = Buffer.from(clipsBlob()).toString('base64');
  const work = { blob, clips: CLIPS, instances, stepMs: STEP_MS, steps: STEPS, rounds: WARM_UP + ROUNDS };
  const results = JSON.parse(dotnet([assemblyOf('Flipbake.Bench')], { input: JSON.stringify(work) }));
  const played = work.rounds * STEPS * STEP_MS;
  for (const name of ['structs', 'ownLists', 'sharedLists']) {
    const wrong = instances.findIndex(
      (instance, index) => !isRightFrame(instance, played, results[name].frames[index]),
    );
    if (wrong >= 0) throw new Error(`Among the ${name}, sprite ${wrong} shows the wrong frame.`);
  }
  return Object.fromEntries(Object.keys(results).map((name) => [name, median(results[name].samples.slice(WARM_UP))]));
}

export default async function rows(): Promise<Row[]> {
  buildCSharp('test/csharp/Flipbake.Bench');
  const { structs, ownLists, sharedLists, floor } = measure(makeInstances(sized(100_000, 2000), false));
  const work = '`PlaybackSystem.Advance`, .NET';
  const against = (baseline: string, classes: number) =>
    atLeast(`${work}: speed against ${baseline}`, classes / structs, 5, listMedians({ structs, classes }, 'ns'));
  return [
    against('a class with a timer and a list of frames', ownLists),
    against('such classes that share their lists', sharedLists),
    atMost(
      `${work}: cost against reading and comparing one number`,
      structs / floor,
      4,
      listMedians({ structs, floor }, 'ns'),
    ),
  ];
}
