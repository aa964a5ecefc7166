import { expect } from 'vitest';
import { assemblyOf, dotnet } from '../../../build/scripts/dotnet.ts';

/** Runs the tests of a built xunit project that match a filter. There must be some, and none may be skipped. */
export function expectXunitToPass(project: string, filter: string, env: Record<string, string> = {}): void {
  const output = dotnet(['test', assemblyOf(project), '--filter', filter], {
    env: { ...env, DOTNET_CLI_UI_LANGUAGE: 'en' },
  });
  expect(output).toMatch(/Failed: +0, Passed: +[1-9]\d*, Skipped: +0,/);
}
