import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit is only there to stop a hang: no test is about speed.
  test: { include: ['test/{unit,cli}/**/*.test.ts'], testTimeout: 120_000, allowOnly: false },
});
