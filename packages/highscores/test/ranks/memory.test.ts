import { vi } from 'vitest'
import { memoryRanks } from '../../src/leaderboard.js'
import { storeSuite } from './support/store-suite.js'

vi.setConfig({ testTimeout: 120_000 })

storeSuite(memoryRanks, 300)
