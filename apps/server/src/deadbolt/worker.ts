import { parentPort } from 'node:worker_threads'
import { type Recording, ReplayError, toBoardEntry, verifyReplay } from '@retro/rules'
import type { Verdict } from '../verifier/verifier.js'

function verdictOn(job: string): Verdict<Recording> {
  const { player, data } = JSON.parse(job)
  try {
    return { result: verifyReplay(JSON.stringify(toBoardEntry(data, player).recording)) }
  } catch (error) {
    if (error instanceof ReplayError) return { reason: error.message }
    throw error
  }
}

parentPort?.on('message', (job) => parentPort?.postMessage(verdictOn(job)))
parentPort?.postMessage('ready')
