import { defineConfig } from 'vitest/config';
import { THROWAWAY_CONFIG } from './test/support/config.ts';

/** These use the editor's stores, which last as long as their modules do, or replace globals or a module. */
const ISOLATED = [
  'test/unit/{renderer,playtest}/*.test.ts',
  'test/unit/project/too-large.test.ts',
  'test/unit/disk/letter-case.test.ts',
];

export default defineConfig({
  assetsInclude: ['**/*.wasm'], // the WebP decoder
  test: {
    testTimeout: 600_000, // only there to stop a hang: no test is about speed
    env: { FLIPBAKE_CONFIG: THROWAWAY_CONFIG },
    allowOnly: false,
    restoreMocks: true,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // Loading the same modules anew for each file would take longer than most files' tests.
      {
        extends: true,
        test: { name: 'shared', include: ['test/{unit,cli,godot}/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
    ],
  },
});
