import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts', 'examples/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // Most tests wait on sockets and child processes, so even two cores keep two workers busy.
    maxWorkers: '100%',
    // Other packages load as users get them: built, and through Node's own resolver.
    server: { deps: { external: [/packages\/[^/]+\/dist\//] } },
  },
})
