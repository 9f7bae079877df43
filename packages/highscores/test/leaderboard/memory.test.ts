import { memoryRanks } from '../../src/leaderboard.js'
import { storeSuite } from './support/store-suite.js'

storeSuite(memoryRanks, 200)
