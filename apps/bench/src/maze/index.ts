import { runMemory } from './memory.js'
import { runPeers } from './peers.js'
import { runScaling } from './scaling.js'

export async function run(): Promise<void> {
  await runPeers()
  runMemory()
  await runScaling()
}
