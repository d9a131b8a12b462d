import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,pins}/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
