import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // Some tests play whole games or start processes, which takes a while on a busy machine.
    testTimeout: 120_000,
    // One process runs a package's files, so each module is loaded and compiled once.
    isolate: false,
    // The built libraries run as they do for users, which is faster than through Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
})
