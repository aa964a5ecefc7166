/** The two ways into a game outside the checkout, as the manual gives them. One build makes both. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../build/bundles.ts';
import { dotnet, SOLUTION } from '../../build/scripts/dotnet.ts';
import { dotnetNeed, monoGameNeed } from '../../build/scripts/test-needs.ts';
import product from '../../package.json' with { type: 'json' };
import { FOLDER } from '../conformance/files.ts';
import { flipbake } from '../support/cli.ts';
import { copySampleInto, flipbakeRunsOf, samplesOf } from '../support/doc-samples.ts';
import { tempFolder } from '../support/folders.ts';
import { startGame } from './support/monogame.ts';

const GUIDE = 'docs/guide/monogame.md';
const README = 'shared/ports/csharp/Flipbake/README.md';

const codeOf = (page: string, ...languages: string[]) => samplesOf(page, ...languages).map(({ code }) => code);

const projectWith = (items: string) => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="MonoGame.Framework.DesktopGL" Version="3.8.3" /></ItemGroup>
  ${items}
</Project>`;

/** `sources` follows the guide. `packages` has the guide's game too, and runs the core's samples. */
function writeProjects(): string {
  const [items, game] = codeOf(GUIDE, 'xml', 'csharp');
  const reference = codeOf('docs/reference/csharp.md', 'csharp').join('\n').replace('using Flipbake;', '');
  const folder = tempFolder({
    'Games.slnx':
      '<Solution><Project Path="sources/Game.csproj" /><Project Path="packages/Samples.csproj" /></Solution>',
    'sources/Game.csproj': projectWith(items),
    'sources/KnightGame.cs': game,
    'sources/Program.cs': `using var game = new Counting();
      game.RunOneFrame();
      class Counting : KnightGame
      {
          protected override void EndDraw() => System.Console.Write(GraphicsDevice.Metrics.SpriteCount);
      }`,
    'packages/Samples.csproj': projectWith(`<PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
      <ItemGroup><PackageReference Include="Flipbake.MonoGame" Version="${product.version}" /></ItemGroup>`),
    'packages/KnightGame.cs': game,
    'packages/Program.cs': `${codeOf(README, 'csharp')}\nReference(); static void Reference() {${reference}\n}`,
    'hero.flipbin': readFileSync(join(FOLDER, 'blobs/hero.flipbin')),
  });
  const sources = join(folder, 'sources');
  copySampleInto(sources);
  for (const args of flipbakeRunsOf(GUIDE)) expect(flipbake(sources, ...args)).toMatchObject({ status: 0 });
  return folder;
}

/** The new packages stay out of the machine's cache. The others come from there, so no server is asked. */
function packAndBuild(cwd: string): void {
  const feed = join(cwd, 'feed');
  dotnet(['pack', SOLUTION, '--no-build', '--output', feed]);
  const assets = readFileSync(join(ROOT, 'artifacts/obj/Flipbake.MonoGame/project.assets.json'), 'utf8');
  const NUGET_FALLBACK_PACKAGES = Object.keys(JSON.parse(assets).packageFolders).join(';');
  dotnet(['build', '--source', feed, '-warnaserror', '-p:NuGetAudit=false', '-p:RunAnalyzers=false'], {
    cwd,
    env: { NUGET_PACKAGES: join(cwd, 'installed'), NUGET_FALLBACK_PACKAGES },
  });
}

it.skipIf(dotnetNeed().missing)(
  'fresh projects use the packages, and the sources that `flipbake runtime` writes',
  () => {
    const cwd = writeProjects();
    packAndBuild(cwd);

    const printed = dotnet(['packages/bin/Debug/net10.0/Samples.dll'], { cwd }).trim().split(/\r?\n/);
    expect(printed).toEqual(['Frame 0 is in hero.png', 'attack is over', '170 changed']);
    if (!monoGameNeed().missing) expect(startGame(join(cwd, 'sources/bin/Debug/net10.0/Game.dll'))).toBe('1');

    // Each game brings the MonoGame of its own platform.
    const packages = [
      { name: 'Flipbake', target: 'netstandard2.1', needs: null },
      { name: 'Flipbake.MonoGame', target: 'net8.0', needs: ['Flipbake', 'NLayer', 'NVorbis'] },
    ];
    for (const { name, target, needs } of packages) {
      const read = (path: string) =>
        readFileSync(join(cwd, 'installed', name.toLowerCase(), product.version, path), 'utf8');
      expect(read(`${name.toLowerCase()}.nuspec`).match(/(?<=<dependency id=")[^"]+/g)).toEqual(needs);
      expect(read(`lib/${target}/${name}.xml`)).toContain(`<member name="M:${name}.`);
      expect(read('LICENSE')).toContain('MIT License');
      expect(read('README.md')).toBe(readFileSync(join(ROOT, 'shared/ports/csharp', name, 'README.md'), 'utf8'));
    }
  },
);
