import { defineConfig } from 'vitest/config'

// Some tests play whole games, which takes a while on a busy machine.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 } })
