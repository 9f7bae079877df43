import { memoryRanks } from '../../src/leaderboard.js'
import { swappingSuite } from './support/moving-suite.js'
import { storeSuite } from './support/store-suite.js'

storeSuite(memoryRanks, 200)
swappingSuite(memoryRanks)
