import { mergeConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

// Each test waits for a process that it starts.
export default mergeConfig(shared, { test: { expect: { poll: { timeout: 60_000 } } } })
