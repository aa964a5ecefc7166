import { it } from 'vitest';
import { dotnetNeed } from '../../build/scripts/test-needs.ts';
import { expectXunitToPass } from './support/xunit.ts';

it.skipIf(dotnetNeed().missing)('the C# runtime passes every conformance file', () => {
  expectXunitToPass('Flipbake.Tests', 'FullyQualifiedName~.Conformance.');
});
