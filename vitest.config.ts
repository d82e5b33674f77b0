import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Tests run the built worker and program.
    globalSetup: 'test/support/build.ts',
    // Only a hang should meet these: nothing here is a test of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    experimental: { fsModuleCache: true },
  },
});
