import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test,scripts}/**/*.test.ts'],
    setupFiles: ['test/support/seeded.ts'],
    // Only there to end a hang: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
