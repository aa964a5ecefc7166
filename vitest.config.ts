import { defineConfig } from 'vitest/config';
import { THROWAWAY_CONFIG } from './test/support/config.ts';

const EDITOR = 'test/unit/{renderer,playtest}/*.test.ts';

/** These replace a module or watch the globals, so each needs a process of its own. */
const ISOLATED = ['test/unit/renderer/{imports,library}.test.ts', 'test/unit/disk/letter-case.test.ts'];

export default defineConfig({
  assetsInclude: ['**/*.wasm'], // the WebP decoder
  test: {
    testTimeout: 600_000, // only there to stop a hang: no test is about speed
    env: { FLIPBAKE_CONFIG: THROWAWAY_CONFIG },
    allowOnly: false,
    restoreMocks: true,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: {
          name: 'editor',
          include: [EDITOR],
          exclude: ISOLATED,
          isolate: false,
          setupFiles: 'test/support/fresh-editor.ts',
        },
      },
      // Loading the same modules anew for each file would take longer than most files' tests.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/{unit,cli,godot}/**/*.test.ts'],
          exclude: [EDITOR, ...ISOLATED],
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: 'csharp', include: ['test/csharp/*.test.ts'], globalSetup: 'test/csharp/support/build.ts' },
      },
    ],
  },
});
