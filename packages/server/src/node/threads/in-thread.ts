// What a worker thread runs. It posts its modules when it is ready, and then a verdict on each job.
import { register } from 'node:module'
import { isNativeError } from 'node:util/types'
import { MessageChannel, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import { isRefusal } from '../../../../highscores/src/leaderboard/server/refusal.js'
import { acceptOf } from '../../api/accept-of.js'
import type { ServerConfig } from '../../config.js'
import type { Job, ThreadData, Verdict } from './messages.js'
import type { HooksData } from './module-hooks.js'

async function verdictOn({ claim, url, ...init }: Job, config: ServerConfig): Promise<Verdict> {
  try {
    // JSON left out what was undefined, and the handler tells a `tieBreak` that is passed on from one that is forgotten.
    const whole = { tieBreak: undefined, ...claim }
    return { accepted: await acceptOf(config, whole, new Request(url, init)) }
  } catch (error) {
    // Anything else, such as a DOMException, would reach the log empty.
    if (!isRefusal(error)) return { failure: isNativeError(error) ? error : new Error(String(error)) }
    const { message, status, retryAfter } = error
    return { refusal: { message, status, retryAfter } }
  }
}

async function start({ boardsUrl, hooksUrl, modules }: ThreadData): Promise<void> {
  const { port1, port2: port } = new MessageChannel()
  register<HooksData>(hooksUrl, { data: { modules, port }, transferList: [port] })
  const { default: config } = await import(boardsUrl)
  for (let got = receiveMessageOnPort(port1); got; got = receiveMessageOnPort(port1))
    modules.set(got.message[0], got.message[1])
  parentPort?.on('message', async (job) => parentPort?.postMessage(await verdictOn(JSON.parse(job), config)))
  parentPort?.postMessage(modules)
}

// A promise that nobody waits for, such as a call to a webhook, must not end the thread and lose its verdict.
process.on('unhandledRejection', (error) => console.error(error))
start(workerData)
