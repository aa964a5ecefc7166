/** Runs `Flipbake.MonoGame.Rig` in a real MonoGame, with a folder as the game's own. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { assemblyOf } from '../../../build/scripts/dotnet.ts';
import { hasDisplay } from '../../../build/scripts/machine.ts';

const RIG = assemblyOf('Flipbake.MonoGame.Rig');

/** Runs a built game to its end, in its folder. The audio device plays to nowhere; without `hasAudio`, there is none. */
export function startGame(assembly: string, { hasAudio = true } = {}): string {
  const display = hasDisplay() ? [] : ['xvfb-run', '--auto-servernum', '--server-num=900'];
  const [program, ...rest] = [...display, 'dotnet', assembly];
  const { status, stdout, stderr, error } = spawnSync(program, rest, {
    cwd: dirname(assembly),
    env: { ...process.env, ALSOFT_DRIVERS: hasAudio ? 'null' : 'none' },
    encoding: 'utf8',
    timeout: 300_000,
  });
  if (status !== 0) throw new Error(`MonoGame failed.\n${error ?? stderr}`);
  return stdout;
}

/** `Job.cs` says what a job may hold. */
export function runMonoGame(folder: string, { hasAudio = true, ...job }) {
  // The example's build may have brought the sample of an earlier bake.
  cpSync(dirname(RIG), folder, { recursive: true, filter: (path) => basename(path) !== 'Content' });
  writeFileSync(join(folder, 'job.json'), JSON.stringify({ shots: [], loads: [], keys: [], ...job }));
  startGame(join(folder, basename(RIG)), { hasAudio });
  const { pictures = [], ...report } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  return { ...report, pictures: pictures.map((it) => Buffer.from(it, 'base64')) };
}
