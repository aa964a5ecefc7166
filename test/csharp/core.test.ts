import { join } from 'node:path';
import { describe, it } from 'vitest';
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

describe.skipIf(dotnetNeed().missing)('C#', () => {
  it('passes the tests of the core', () => {
    const FLIPBAKE_MUTANTS = join(tempFolder({ 'mutants.txt': judgedMutants() }), 'mutants.txt');
    expectXunitToPass('Flipbake.Tests', 'FullyQualifiedName!~.Conformance.', { FLIPBAKE_MUTANTS });
  });

  // The build has run the analysers and the style rules. By folder, this also reaches the files that only Unity compiles.
  it('is formatted', () => {
    const folders = ['shared/ports/csharp/', 'test/csharp/', 'examples/'];
    dotnet(['format', 'whitespace', '.', '--folder', '--verify-no-changes', '--include', ...folders]);
  });
});
