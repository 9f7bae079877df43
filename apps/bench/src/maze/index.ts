import { runMemory } from './memory.js'
import { runPeers } from './peers.js'
import { runScaling } from './scaling.js'

export function run(): void {
  runPeers()
  runMemory()
  runScaling()
}
