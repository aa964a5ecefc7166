import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { RUNTIMES } from '../../shared/host/runtimes.ts';
import { ROOT } from '../bundles.ts';
import { finishUnityPackage } from './unity-package.ts';

/** The C# projects' settings in a game. They also keep the game's own, which may be stricter, from applying. */
const BUILD_SETTINGS = `<Project>
  <PropertyGroup>
    <Version>${manifest.version}</Version>
    <Nullable>enable</Nullable>
    <!-- It is hidden, so that a project above this folder does not compile what is generated there. -->
    <ArtifactsPath>$(MSBuildThisFileDirectory).artifacts</ArtifactsPath>
  </PropertyGroup>
</Project>
`;

/** Gathers each runtime as it goes into a game, with the licence. */
export async function buildPorts(ports: string): Promise<void> {
  // Hidden files are the system's, and a `.uid` or `.import` file belongs to the game in which Godot made it.
  const filter = (path: string) => !/[\\/]\.[^\\/]+$|\.(uid|import)$/.test(path);
  for (const [id, { sources }] of Object.entries(RUNTIMES)) {
    for (const [from, to] of Object.entries(sources))
      await cp(join(ROOT, from), join(ports, id, to), { recursive: true, filter });
    await cp(join(ROOT, 'LICENSE'), join(ports, id, 'LICENSE'));
  }
  await finishUnityPackage(join(ports, 'unity'));
  await writeFile(join(ports, 'csharp/Directory.Build.props'), BUILD_SETTINGS);
  await writeFile(join(ports, 'version'), manifest.version);
}
