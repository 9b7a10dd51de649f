import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves one core out, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [
            '**/node_modules/**',
            'test/browser/**',
            'test/other-browsers/**',
            'test/package/**',
          ],
          setupFiles: ['test/support/seed-properties.ts'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'chromium',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
