/** `flipbake bake` of the game: when little or nothing has changed, on one core and on two, and watching. */

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { IdleInput } from './bake/idle-watch-sample.ts';
import { inFreshProcess, SCRATCH } from './support/fresh-process.ts';
import { repaintSheet, writeGame } from './support/game.ts';
import { median } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/flipbake.js', import.meta.url));
const ROUNDS = sized(3, 1);

/** Only Linux can keep a program to chosen cores. */
const CAN_PIN = process.platform === 'linux';

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`;

const filesIn = (folder: string) =>
  existsSync(folder) && readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

export const ROW_COUNTS = { node: CAN_PIN ? 5 : 4 };

export default async function bakingTheGame(): Promise<Row[]> {
  const folder = join(SCRATCH, 'game-bake');
  const game = writeGame(folder, sized(1, 0.01));
  const [config, baked] = [join(folder, '.config'), join(folder, 'baked')];

  /** Milliseconds by the clock, and of processor time in all threads. */
  function bake(flags: string[] = [], cores?: string) {
    const command = [process.execPath, '--import', REPORT_USAGE, PROGRAM, 'bake', game.project, ...flags];
    const [file, ...args] = cores && CAN_PIN ? ['taskset', '-c', cores, ...command] : command;
    const start = performance.now();
    const { status, stderr, output } = spawnSync(file, args, {
      env: { ...process.env, FLIPBAKE_CONFIG: config },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    if (status !== 0) throw new Error(`The bake failed: ${stderr}`);
    const { user, system } = JSON.parse(String(output[3]));
    return { clock: performance.now() - start, processor: (user + system) / 1000 };
  }

  /** It must give the bytes of the bake before it, unless that is the first. */
  function bakeFully(cores: string) {
    const before = filesIn(baked);
    for (const path of [config, baked]) rmSync(path, { recursive: true, force: true });
    const times = bake([], cores);
    if (before && !isDeepStrictEqual(filesIn(baked), before)) throw new Error('A full bake gave other bytes.');
    return times;
  }

  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const [two, same, check] = [bakeFully('0,1'), bake(), bake(['--check'])];
    const before = filesIn(baked);
    repaintSheet(game, 1, round + 1);
    const repainted = bake();
    if (isDeepStrictEqual(filesIn(baked), before)) throw new Error('The repainted sheet was not baked.');
    return { two, same, check, repainted, one: bakeFully('0') };
  });
  type Case = keyof (typeof rounds)[number];
  const medianOf = (name: Case, time: 'clock' | 'processor') => median(rounds.map((each) => each[name][time]));

  function againstFull(work: string, name: Case, goal: number): Row {
    const [full, again] = [medianOf('one', 'processor'), medianOf(name, 'processor')];
    const byClock = { 'full by the clock': medianOf('two', 'clock'), 'again by the clock': medianOf(name, 'clock') };
    return atLeast(work, full / again, goal, listMedians({ full, again, ...byClock }, 'ms'));
  }
  const [one, two] = [medianOf('one', 'clock'), medianOf('two', 'clock')];
  const watch = await inFreshProcess<IdleInput, number>(new URL('./bake/idle-watch-sample.ts', import.meta.url));
  const share = await watch({ project: game.project, program: PROGRAM, config });
  return [
    againstFull('`bake` of the game when nothing has changed', 'same', 10),
    againstFull('`--check` of the game when nothing has changed', 'check', 10),
    againstFull('`bake` of the game after one sheet is repainted', 'repainted', 5),
    ...(CAN_PIN
      ? [atLeast('A full bake on two cores against one', one / two, 1.6, listMedians({ one, two }, 'ms'))]
      : []),
    atMost('`--watch` of the game, untouched', 100 * share, 2, '', '% of a core'),
  ];
}
