import { defineConfig } from 'vitest/config'

// Each test starts processes, which takes a while on a busy machine.
export default defineConfig({ test: { testTimeout: 120_000, expect: { poll: { timeout: 60_000 } } } })
