import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    testTimeout: 120_000,
    // Installing from git fetches the build tools and builds.
    hookTimeout: 600_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
