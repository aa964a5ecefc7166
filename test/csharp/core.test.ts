import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../build/bundles.ts';
import { dotnet } from '../../build/scripts/dotnet.ts';
import { dotnetNeed } from '../../build/scripts/test-needs.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { FOLDER } from '../conformance/files.ts';
import { smallBlob, withValues } from '../conformance/small-blob.ts';
import { BLOB_TARGET } from '../fuzz/blob-target.ts';
import { Random } from '../fuzz/mutate.ts';
import { mutants } from '../godot/support/mutants.ts';
import { filesIn } from '../godot/support/run-godot.ts';
import { tempFolder } from '../support/folders.ts';
import { codeOf, runs } from '../unit/runtime/helpers.ts';
import { expectXunitToPass } from './support/xunit.ts';

const CORE = join(ROOT, 'shared/ports/csharp/Flipbake');

/** A line for each changed blob: the verdict of `loadSet`, and its bytes. */
function judgedMutants(): string {
  const { seed, numRuns } = runs(3000);
  const blobs = [
    ...Object.values(mutants(filesIn(join(FOLDER, 'blobs'), 'blobs'))),
    ...Array.from({ length: numRuns }, (_, index) => BLOB_TARGET.make(new Random(seed, index))),
    smallBlob(withValues(`{"a":${'['.repeat(200_000)}${']'.repeat(200_000)},"a":1}`)),
  ];
  return blobs
    .map((blob) => `${codeOf(() => loadSet(blob)) ?? 'loads'} ${Buffer.from(blob).toString('base64')}`)
    .join('\n');
}

const samplesIn = (page: string) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/```csharp\n(.+?)```/gs), ([, code]) => code);

describe.skipIf(dotnetNeed().missing)('C#', () => {
  it('passes the tests of the core', () => {
    const FLIPBAKE_MUTANTS = join(tempFolder({ 'mutants.txt': judgedMutants() }), 'mutants.txt');
    expectXunitToPass('Flipbake.Tests', 'FullyQualifiedName!~.Conformance.', { FLIPBAKE_MUTANTS });
  });

  // The build has run the analysers. By folder, this also reaches the files that only Unity compiles.
  it.each(['shared/ports/csharp', 'test/csharp', 'examples'])('is formatted in %s', (folder) => {
    dotnet(['format', 'whitespace', folder, '--folder', '--verify-no-changes']);
  });

  it('packs the core, and a fresh project elsewhere runs the documented samples', () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    const [sample] = samplesIn(join(CORE, 'README.md'));
    const reference = samplesIn(join(ROOT, 'docs/reference/csharp.md')).join('').replace('using Flipbake;', '');
    const cwd = tempFolder({
      'game/Program.cs': `${sample} Reference(); static void Reference() {${reference}}`,
      'game/Game.csproj': `<Project Sdk="Microsoft.NET.Sdk">
        <PropertyGroup>
          <OutputType>Exe</OutputType>
          <TargetFramework>net10.0</TargetFramework>
          <ImplicitUsings>enable</ImplicitUsings>
          <UseAppHost>false</UseAppHost>
        </PropertyGroup>
        <ItemGroup><PackageReference Include="Flipbake" Version="${version}" /></ItemGroup>
      </Project>`,
      'hero.flipbin': readFileSync(join(FOLDER, 'blobs/hero.flipbin')),
    });
    dotnet(['pack', CORE, '--no-build', '--output', join(cwd, 'feed')]);
    // That folder is the only source, so the package can depend on no other.
    const env = { NUGET_PACKAGES: join(cwd, 'packages') };
    dotnet(['build', 'game', '--source', join(cwd, 'feed'), '--output', 'built'], { cwd, env });

    const printed = dotnet(['built/Game.dll'], { cwd }).trim().split(/\r?\n/);
    expect(printed).toEqual(['Frame 0 is in hero.png', 'attack is over', '170 changed']);
    const installed = (path: string) => readFileSync(join(cwd, 'packages/flipbake', version, path), 'utf8');
    expect(installed('lib/netstandard2.1/Flipbake.xml')).toContain('M:Flipbake.Player.Update(System.Double)');
    expect(installed('LICENSE')).toContain('MIT License');
    expect(installed('README.md')).toContain(sample);
  });
});
