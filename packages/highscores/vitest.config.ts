import { mergeConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

// The tables' clock never goes back, so a file that fakes the time would change the next.
export default mergeConfig(shared, { test: { isolate: true } })
