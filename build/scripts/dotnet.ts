/** Runs the .NET SDK, for the C# runtime's tests and benchmark. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../bundles.ts';

/** It lists every C# project, so that one build makes each of them once. */
export const SOLUTION = join(ROOT, 'test/csharp/Flipbake.slnx');

/** No build server outlives a command, and the SDK reports to no one. */
const QUIET = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_USE_MSBUILD_SERVER: '0',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_NOLOGO: '1',
  MSBUILDDISABLENODEREUSE: '1',
  UseSharedCompilation: 'false',
};

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** Gives what `dotnet` printed, or throws with it. */
export function dotnet(commandArguments: string[], { cwd = ROOT, env, input }: Options = {}): string {
  const { status, stdout, stderr, error } = spawnSync('dotnet', commandArguments, {
    cwd,
    input,
    env: { ...process.env, ...QUIET, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`dotnet ${commandArguments.join(' ')} failed.\n${error ?? stdout + stderr}`);
  return stdout;
}

/** `Directory.Build.props` turns the analysers on, and makes every warning an error. */
export function buildCSharp(project = SOLUTION): void {
  if (process.env.FLIPBAKE_CSHARP_BUILD) return;
  dotnet(['build', project, '--configuration', 'Release']);
  // Two builds at once would spoil each other's files, so no process that this one starts builds again.
  if (project === SOLUTION) process.env.FLIPBAKE_CSHARP_BUILD = 'passed';
}

/** Says whether the build passed. If not, every process that this one starts skips what needs .NET. */
export function tryBuildCSharp(): boolean {
  try {
    buildCSharp();
    return true;
  } catch (error) {
    console.error(String(error));
    process.env.FLIPBAKE_CSHARP_BUILD = 'failed';
    return false;
  }
}

/** Where `buildCSharp` leaves a project's assembly. */
export const assemblyOf = (project: string) => join(ROOT, 'artifacts/bin', project, 'release', `${project}.dll`);
