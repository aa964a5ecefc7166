import { defineConfig } from 'vitest/config';

export default defineConfig({
  assetsInclude: ['**/*.wasm'], // the WebP decoder
  // The limit is only there to stop a hang: no test is about speed.
  test: { include: ['test/{unit,cli}/**/*.test.ts'], testTimeout: 600_000, allowOnly: false },
});
