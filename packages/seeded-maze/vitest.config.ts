import { defineConfig } from 'vitest/config'

// The statistical tests take a second or two, and far longer on a busy machine.
export default defineConfig({ test: { testTimeout: 60_000 } })
